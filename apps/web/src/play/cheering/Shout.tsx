import * as css from './Shout.module.css';

/** A creature's name, shouted. A long one is set smaller, and then broken, to fit where "Beetle!" does. */
export const Shout = ({ text }: { readonly text: string }) => (
  <span class={css.words} style={{ '--letters': text.length }}>
    {text}
  </span>
);
