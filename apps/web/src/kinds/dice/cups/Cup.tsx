import { Picture } from '../../../art/Picture.tsx';
import type { Placed } from '../../../platform/classes.ts';
import * as css from './Cup.module.css';

/** A cup, mouth down, in the player's colour. It is as wide as its container. */
export const Cup = ({ class: placed }: Placed) => (
  <Picture viewBox="0 0 100 100" class={placed}>
    <path class={css.side} d="M30 9Q50 3 70 9L85 82H15z" />
    <path class={css.shine} d="M38 20L31 56" />
    <path class={css.stitches} d="M23 69Q50 76 77 69" />
    <path class={css.rim} d="M13 78Q50 86 87 78 94 84 89 91 50 100 11 91 6 84 13 78z" />
  </Picture>
);
