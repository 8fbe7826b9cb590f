import { beetle } from '../../i18n/compiled/beetle.ts';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { decimal } from '../../i18n/decimal.ts';
import type { Job } from './job.ts';

export const percent = (share: number): string =>
  words.percent({ percent: decimal(100 * share, 2) });

/** A job's settings, with the trials that it has made or will make. */
export const described = ({ setup, seed }: Job, trials: number): string =>
  setup.experiment === 'games'
    ? words.run.games({ ...setup, rules: beetle.rulesName[setup.rules], trials, seed })
    : words.run.sums({ ...setup, trials, seed });

export type HistogramWords = typeof words.turns;

/** What was found beside what is exact, or before a run only what is. */
export function compared(
  own: HistogramWords,
  found: number | null,
  exact: number,
  format = (value: number) => decimal(value, 3),
): string {
  if (found === null) return own.expected({ exact: format(exact) });
  return own.found({ found: format(found), exact: format(exact) });
}
