import type { ComponentChildren } from 'preact';
import { classes } from '../platform/classes.ts';
import * as css from './Beetle.module.css';

interface PictureProps {
  readonly viewBox: string;
  readonly class: string | undefined;
  readonly label?: string;
  readonly 'data-face'?: number;
  readonly 'data-seat'?: number;
  readonly 'data-creature'?: string | undefined;
  readonly children: ComponentChildren;
}

/** The SVG around any piece of art. With a label it is announced; without one it is decoration. */
export function Picture({ class: extra, label, children, ...rest }: PictureProps) {
  const shared = { ...rest, class: classes(css.art, extra) };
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
