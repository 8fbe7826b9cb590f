import { RULE_SETS } from '@beetle/engine';
import type { ComponentChildren, HTMLAttributes } from 'preact';
import { WholeBeetle } from '../art/WholeBeetle.tsx';
import { classes } from '../platform/classes.ts';
import * as css from './Message.module.css';

interface MessageProps {
  readonly heading: string;
  readonly children?: ComponentChildren;
}

/** A whole page that says what went wrong, under a beetle on its back. */
export const Message = ({ heading, children }: MessageProps) => (
  <main class={css.message}>
    <WholeBeetle rules={RULE_SETS.classic} seat={1} class={classes(css.beetle, css.upturned)} />
    <h1>{heading}</h1>
    {children}
  </main>
);

/** A whole page that appears only if the wait is long enough to notice. */
export const Waiting = ({ text }: { readonly text: string }) => (
  <main class={classes('unhurried', css.message)}>
    <WholeBeetle rules={RULE_SETS.classic} seat={4} class={css.beetle} />
    <p role="status">{text}</p>
  </main>
);

/** What went wrong, beside the control that it concerns. */
export const ErrorLine = (props: HTMLAttributes<HTMLParagraphElement>) => (
  <p class="error" role="alert" {...props} />
);
