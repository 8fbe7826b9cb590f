import { seededDie, sumChances, sumOf } from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { beetle } from '../../i18n/compiled/beetle.ts';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { classes } from '../../platform/classes.ts';
import { Histogram } from './Histogram.tsx';
import { NO_FINDINGS } from './job.ts';
import * as onegameCss from './OneGame.module.css';
import type { Run } from './run.ts';
import * as css from './Sums.module.css';
import { compared } from './wording.ts';

/** What a set of dice adds up to, against the exact chances. */
export function Sums({ dice, run }: { readonly dice: number; readonly run: Run | null }) {
  const chances = sumChances(dice);
  const { trials, mean, counts } = run?.findings ?? NO_FINDINGS;
  const exactMean = sumOf(chances.map((chance, sum) => chance * sum));
  return (
    <Histogram
      run={run}
      words={words.sums}
      file="sums"
      columns={['sum', 'throws']}
      summary={compared(words.sums, trials ? mean : null, exactMean)}
      look="look-8"
      counts={counts}
      chances={chances}
    />
  );
}

/** A seed's first throw. */
export function OneThrow({ dice, seed }: { readonly dice: number; readonly seed: number }) {
  const random = seededDie(seed);
  const faces = Array.from({ length: dice }, () => random.face());
  return (
    <section class={classes('card', onegameCss.one)}>
      <h2>{`${faces.join(' + ')} = ${sumOf(faces)}`}</h2>
      <div class={css.dice}>
        {faces.map((face, index) => (
          <Die class={css.die} key={index} face={face} label={beetle.die({ face })} />
        ))}
      </div>
    </section>
  );
}
