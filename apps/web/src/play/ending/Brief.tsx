import type { Twist } from '@beetle/engine';
import { twist as words } from '../../i18n/compiled/twist.ts';
import { classes, type Placed } from '../../platform/classes.ts';
import * as css from './Brief.module.css';

/** Words for each thing that makes a game's drawing different. */
export const wordTwist = ({ prompt, freehand }: Twist): string[] => [
  ...(prompt ? [words.prompts[prompt]] : []),
  ...(freehand ? [words.freehand] : []),
];

/** What everyone is asked to draw in a game. Nothing if it has no twist. */
export function Brief({ terms, class: placed }: Placed & { readonly terms: Twist }) {
  const said = wordTwist(terms).join(' · ');
  if (!said) return null;
  return (
    <p class={classes(css.brief, placed)}>{terms.prompt ? words.brief({ prompt: said }) : said}</p>
  );
}
