import { digestOf, rulesOf } from '@beetle/engine';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { decimal } from '../../i18n/decimal.ts';
import { isLittleOnes, rulesNameOf } from '../../room/rules-name.ts';
import { rulesToShortText } from '../../room/rules-text.ts';
import type { Job } from './job.ts';
import type { GamesSetup } from './settings.ts';

const MARK_LENGTH = 6;

export const percent = (share: number): string =>
  words.percent({ percent: decimal(100 * share, 2) });

/** A job's settings, with the trials that it has made or will make. */
export function described({ setup, seed }: Job, trials: number): string {
  if (setup.experiment === 'sums')
    return (setup.dice === 1 ? words.run.die : words.run.sums)({ ...setup, trials, seed });
  const games = setup.rollAgain ? words.run.gamesAgain : words.run.games;
  return games({ ...setup, rules: markedNameOf(setup), trials, seed });
}

/** House rules all have one name, so a mark tells one set from another. */
function markedNameOf(setup: GamesSetup): string {
  const name = rulesNameOf(setup);
  if (setup.rules !== 'house' || isLittleOnes(rulesOf(setup))) return name;
  return `${name} #${digestOf(rulesToShortText(rulesOf(setup))).slice(0, MARK_LENGTH)}`;
}

export type HistogramWords = Omit<typeof words.turns, 'answer'>;

/** What was found beside what is exact, as far as each is known. */
export function compared(
  own: HistogramWords,
  found: number | null,
  exact: number | null,
  format = (value: number) => decimal(value, 3),
): string {
  if (found === null) return exact === null ? '' : own.expected({ exact: format(exact) });
  if (exact === null) return own.soFar({ found: format(found) });
  return own.found({ found: format(found), exact: format(exact) });
}
