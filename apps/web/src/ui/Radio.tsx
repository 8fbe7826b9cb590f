import type { ComponentChildren } from 'preact';
import type { Placed } from '../platform/classes.ts';

interface RadioProps extends Placed {
  readonly name: string;
  readonly checked: boolean;
  readonly disabled?: boolean | undefined;
  readonly 'aria-label'?: string;
  readonly onChange: () => void;
  readonly children: ComponentChildren;
}

/** A radio button that lies unseen over its children, and takes the taps and the focus. */
export const Radio = ({ class: placed, children, ...input }: RadioProps) => (
  <label class={placed}>
    <input type="radio" class="cover" {...input} />
    {children}
  </label>
);
