import { completeParts, RULE_SETS } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { Beetle } from '../art/Beetle.tsx';

const RULES = RULE_SETS.classic;
const WHOLE = completeParts(RULES);

interface MessageProps {
  readonly heading: string;
  readonly children?: ComponentChildren;
}

/** A whole page that says what went wrong, under a beetle on its back. */
export const Message = ({ heading, children }: MessageProps) => (
  <main class="message">
    <Beetle rules={RULES} parts={WHOLE} seat={1} class="message-beetle upturned" />
    <h1>{heading}</h1>
    {children}
  </main>
);

/** A whole page that appears only if the wait is long enough to notice. */
export const Waiting = ({ text }: { readonly text: string }) => (
  <main class="message unhurried">
    <Beetle rules={RULES} parts={WHOLE} seat={4} class="message-beetle" />
    <p role="status">{text}</p>
  </main>
);
