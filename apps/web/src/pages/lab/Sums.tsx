import { sumChances, sumOf } from '@beetle/engine';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { Histogram } from './Histogram.tsx';
import { NO_FINDINGS } from './job.ts';
import type { Lesson } from './lesson.ts';
import { compared } from './wording.ts';

/** The sums that are likeliest: every face of one die, and otherwise the one or two in the middle. */
function answerOf(dice: number, chances: readonly number[]) {
  const most = Math.max(...chances);
  const values = chances.flatMap((chance, sum) => (chance === most ? sum : []));
  // No guess at one die is better than another, so none is praised.
  if (dice === 1) return { values: [], text: words.faces.answer };
  const [sum = 0, other] = values;
  return { values, text: other ? words.sums.answers({ sum, other }) : words.sums.answer({ sum }) };
}

/** What one die shows, or several add up to, against the exact chances. */
export function Sums({ dice, lesson }: { readonly dice: number; readonly lesson: Lesson }) {
  const chances = sumChances(dice);
  const { trials, mean, counts } = lesson.run?.findings ?? NO_FINDINGS;
  const exactMean = sumOf(chances.map((chance, sum) => chance * sum));
  const own = dice === 1 ? { ...words.sums, ...words.faces } : words.sums;
  return (
    <Histogram
      lesson={lesson}
      words={own}
      file="sums"
      columns={['sum', 'throws']}
      summary={compared(own, trials ? mean : null, lesson.revealed ? exactMean : null)}
      answer={answerOf(dice, chances)}
      look="look-8"
      counts={counts}
      chances={chances}
      apart={dice === 1}
    />
  );
}
