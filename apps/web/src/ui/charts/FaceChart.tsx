import { FACES, sumOf } from '@beetle/engine';
import { charts } from '../../i18n/compiled/charts.ts';
import { decimal } from '../../i18n/decimal.ts';
import { number as grouped } from '../../i18n/icu.ts';
import { usualRange } from './band.ts';
import * as css from './Chart.module.css';
import { Chart, type Key } from './Chart.tsx';
import { Bars, Line } from './marks.tsx';

const words = charts.faces;
const [LEFT, RIGHT] = [0.5, FACES.length + 0.5];
const HEADROOM = 1.08;
const KEYS: readonly Key[] = [
  { mark: 'line', label: words.expected },
  { mark: 'band', label: words.usual },
];

/** How often each face came up, against what chance gives. `counts[0]` is for the face 1. */
export function FaceChart({ counts }: { readonly counts: readonly number[] }) {
  const rolls = sumOf(counts);
  const expected = rolls / FACES.length;
  const { low, high } = usualRange(rolls, 1 / FACES.length);
  const range = words.range({ low, high });
  const points = FACES.map((face) => [face, counts[face - 1] ?? 0] as const);
  const outside = points.filter(([, count]) => count < low || count > high).length;
  return (
    <Chart
      title={words.title}
      summary={rolls === 0 ? words.none : words.summary({ rolls, range, outside })}
      x={{ label: words.face, min: LEFT, max: RIGHT, whole: true }}
      y={{ label: words.times, min: 0, max: HEADROOM * Math.max(1, high, ...counts), whole: true }}
      keys={KEYS}
      table={{
        head: [words.face, words.times, words.expected, words.usual],
        rows: points.map(([face, count]) => [face, grouped(count), decimal(expected, 1), range]),
      }}
    >
      {(scales) => {
        const { x, y } = scales;
        return (
          <>
            <path class={css.band} d={`M${x(LEFT)} ${y(low)}V${y(high)}H${x(RIGHT)}V${y(low)}z`} />
            <Bars scales={scales} points={points} width={0.6} />
            <Line d={`M${x(LEFT)} ${y(expected)}H${x(RIGHT)}`} />
          </>
        );
      }}
    </Chart>
  );
}
