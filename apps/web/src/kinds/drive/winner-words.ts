import { type DriveState, rulesOf } from '@beetle/engine';
import { standings } from '../../i18n/compiled/standings.ts';
import { creatureWords } from '../../i18n/creature.ts';
import { gameWords } from '../../room/creature-words.ts';

/** What a drive's winners are called: by their shout, unless that has differed from game to game. */
export function winnerWords(state: DriveState): { winners: string; shouter: string } {
  const words = gameWords(state);
  const shouts = state.lineups.terms.map(({ terms }) => creatureWords(rulesOf(terms)).shout);
  return shouts.every((shout) => shout === words.shout) ? words : standings.anyShout;
}
