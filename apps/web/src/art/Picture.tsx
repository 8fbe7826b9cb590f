import type { ComponentChildren } from 'preact';

interface PictureProps {
  readonly viewBox: string;
  readonly classes: readonly (string | false | undefined)[];
  readonly label?: string;
  readonly 'data-face'?: number;
  readonly children: ComponentChildren;
}

/** The SVG around any piece of art. With a label it is announced; without one it is decoration. */
export function Picture({ classes, label, children, ...rest }: PictureProps) {
  const shared = { ...rest, class: ['art', ...classes].filter(Boolean).join(' ') };
  return label ? (
    <svg {...shared} role="img" aria-label={label}>
      {children}
    </svg>
  ) : (
    <svg {...shared} aria-hidden="true">
      {children}
    </svg>
  );
}
