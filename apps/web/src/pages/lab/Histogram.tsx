import { type Cell, sumOf } from '@beetle/engine';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { number as grouped } from '../../i18n/icu.ts';
import { classes } from '../../platform/classes.ts';
import { Chart, type Key, type Scales } from '../../ui/charts/Chart.tsx';
import { Bars, Line } from '../../ui/charts/marks.tsx';
import * as css from './Histogram.module.css';
import type { Run } from './run.ts';
import { type FileStem, Save } from './Save.tsx';
import { type HistogramWords, percent } from './wording.ts';

interface HistogramProps extends Comparison {
  readonly run: Run | null;
  readonly words: HistogramWords;
  /** What its CSV file is called, and the headings there of a value and its count. */
  readonly file: FileStem;
  readonly columns: readonly [string, string];
  readonly summary: string;
  readonly look: string;
  /** How many values share a bar. */
  readonly width?: number;
  /** The share of high values that is left off the chart until one comes up. */
  readonly tail?: number;
  /** Whether the bars stand apart, each with a level of its own in place of the curve. */
  readonly apart?: boolean;
}

/** Before a run, the exact line is drawn for this many trials. */
const PREVIEW_TRIALS = 100;
const FIRST_MILESTONE = 10_000;
const HEADROOM = 1.12;
const BAR = 0.66;
const LEVEL = 0.88;

/**
 * While a run lasts, the bars grow up to the line. It is drawn for the next power of ten, or a slow
 * run's bars would be too short to see.
 */
function trialsOfLine(run: Run | null): number {
  if (run?.phase !== 'running') return run?.findings.trials || PREVIEW_TRIALS;
  const milestone = 10 ** Math.ceil(Math.log10(Math.max(FIRST_MILESTONE, run.findings.trials)));
  return Math.min(run.job.trials, milestone);
}

const rowOf = ({ from, to, count, chance }: Bin, trials: number) => [
  from === to ? from : words.span({ from, to }),
  grouped(count),
  percent(count / (trials || 1)),
  percent(chance),
];

/** How often each value came up, under its exact chance, with the figures to download. */
export function Histogram(props: HistogramProps) {
  const { run, words: own, width = 1, apart } = props;
  const bins = binsOf(props, width, props.tail);
  const scale = trialsOfLine(run);
  const middleOf = ({ from }: Bin) => from + (width - 1) / 2;
  const min = (bins[0]?.from ?? 0) - 0.5;
  const tallest = Math.max(1, ...bins.flatMap(({ count, chance }) => [count, chance * scale]));
  const keys: Key[] = [
    { mark: 'bar', label: words.observed },
    { mark: 'line', label: words.expectedIn({ trials: scale }) },
  ];
  const stroke = ({ x, y }: Scales, bin: Bin, index: number) => {
    const [middle, level] = [middleOf(bin), y(bin.chance * scale)];
    if (!apart) return `${index === 0 ? 'M' : 'L'}${x(middle)} ${level}`;
    return `M${x(middle - (LEVEL * width) / 2)} ${level}H${x(middle + (LEVEL * width) / 2)}`;
  };
  return (
    <div class={classes('card', css.chart, props.look)}>
      <Chart
        title={own.title}
        summary={props.summary}
        x={{ label: own.value, min, max: min + bins.length * width, whole: true }}
        y={{ label: own.count, min: 0, max: HEADROOM * tallest, whole: true }}
        keys={keys}
        table={{
          head: [own.value, own.count, words.share, words.exact],
          rows: bins.map((bin) => rowOf(bin, run?.findings.trials ?? 0)),
        }}
      >
        {(scales) => (
          <>
            <Bars
              scales={scales}
              points={bins.map((bin) => [middleOf(bin), bin.count])}
              width={apart ? BAR * width : width}
            />
            <Line d={bins.map((bin, i) => stroke(scales, bin, i)).join('')} />
          </>
        )}
      </Chart>
      {run && <Save run={run} file={props.file} rows={() => csvRows(props, run.findings.trials)} />}
    </div>
  );
}

/** A row for every value, even where the chart puts several in one bar. */
const csvRows = (props: HistogramProps, trials: number): Cell[][] => [
  [...props.columns, 'share', 'exact'],
  ...binsOf(props, 1, props.tail).map(({ from, count, chance }) => [
    from,
    count,
    count / trials,
    chance,
  ]),
];

/** The values `from` to `to`, both included: how often they came up, and their exact chance. */
interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly chance: number;
}

/** Both are indexed by value. */
interface Comparison {
  readonly counts: readonly number[];
  readonly chances: readonly number[];
}

/** Every value from the least possible, until all that came up and all but `tail` are covered. */
function binsOf({ counts, chances }: Comparison, width: number, tail = 0): Bin[] {
  const bins: Bin[] = [];
  const isLeft = (from: number) =>
    sumOf(chances.slice(from)) > tail || sumOf(counts.slice(from)) > 0;
  const last = Math.max(counts.length, chances.length) - 1;
  for (let from = chances.findIndex((chance) => chance > 0); isLeft(from); from += width) {
    const within = (values: readonly number[]) => sumOf(values.slice(from, from + width));
    const to = Math.min(last, from + width - 1);
    bins.push({ from, to, count: within(counts), chance: within(chances) });
  }
  return bins;
}
