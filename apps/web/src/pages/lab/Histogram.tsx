import { type Cell, sumOf } from '@beetle/engine';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { number as grouped } from '../../i18n/icu.ts';
import { sentences } from '../../i18n/lists.ts';
import { classes } from '../../platform/classes.ts';
import { Chart, type Key, type Scales, type Table } from '../../ui/charts/Chart.tsx';
import { Bars, Line } from '../../ui/charts/marks.tsx';
import { GuessBox, type Guessing, GuessMarks } from './Guess.tsx';
import * as css from './Histogram.module.css';
import type { Lesson } from './lesson.ts';
import type { Run } from './run.ts';
import { type FileStem, Save } from './Save.tsx';
import { type HistogramWords, percent } from './wording.ts';

interface HistogramProps extends Comparison {
  readonly lesson: Lesson;
  readonly words: HistogramWords;
  /** What its CSV file is called, and the headings there of a value and its count. */
  readonly file: FileStem;
  readonly columns: readonly [string, string];
  readonly summary: string;
  /** The guesses that are right, and a sentence that says so. */
  readonly answer: { readonly values: readonly number[]; readonly text: string };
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
/** One throw should not fill the chart. */
const LEAST_HEIGHT = 5;
/** The guess has its label there. */
const HEADROOM = 1.2;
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

const nameOf = ({ from, to }: Bin) => (from === to ? String(from) : words.span({ from, to }));

/** The figures, which keep the exact chances back as the picture does. */
function tableOf({ words: own, lesson: { run, revealed } }: HistogramProps, bins: Bin[]): Table {
  const trials = run?.findings.trials || 1;
  const shown = (cells: string[]) => (revealed ? cells : cells.slice(0, -1));
  return {
    head: shown([own.value, own.count, words.share, words.exact]),
    rows: bins.map((bin) =>
      shown([nameOf(bin), grouped(bin.count), percent(bin.count / trials), percent(bin.chance)]),
    ),
  };
}

/** How often each value came up, with a guess, the exact chances once they are asked for, and downloads. */
export function Histogram(props: HistogramProps) {
  const { lesson, file, words: own, width = 1, apart } = props;
  const { run, revealed } = lesson;
  const bins = binsOf(props, width, props.tail, lesson.guesses[file]);
  const scale = revealed ? trialsOfLine(run) : 0;
  const middleOf = ({ from }: Bin) => from + (width - 1) / 2;
  const min = (bins[0]?.from ?? 0) - 0.5;
  const heights = bins.flatMap(({ count, chance }) => [count, chance * scale]);
  const top = HEADROOM * Math.max(LEAST_HEIGHT, ...heights);
  const guessing: Guessing = {
    choices: bins.map((bin) => ({ value: bin.from, name: nameOf(bin) })),
    guess: lesson.guesses[file],
    onGuess: (value) => lesson.guess(file, value),
  };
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
        summary={<GuessBox question={own.question} {...guessing} />}
        note={<Verdict {...props} />}
        x={{ label: own.value, min, max: min + bins.length * width, whole: true }}
        y={{ label: own.count, min: 0, max: top, whole: true }}
        keys={revealed ? keys : []}
        table={tableOf(props, bins)}
      >
        {(scales) => (
          <GuessMarks scales={scales} width={width} top={top} {...guessing}>
            <Bars
              scales={scales}
              points={bins.map((bin) => [middleOf(bin), bin.count])}
              width={apart ? BAR * width : width}
            />
            {revealed && <Line d={bins.map((bin, i) => stroke(scales, bin, i)).join('')} />}
          </GuessMarks>
        )}
      </Chart>
      {run && <Save run={run} file={file} rows={() => csvRows(props, run.findings.trials)} />}
    </div>
  );
}

function Verdict({ lesson: { revealed, guesses }, file, answer, summary }: HistogramProps) {
  const isRight = answer.values.some((value) => value === guesses[file]);
  return (
    <div class={css.verdict}>
      <p class={css.answer} aria-live="polite">
        {revealed && sentences(answer.text, isRight && words.right)}
      </p>
      <p>{summary}</p>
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

/** Every value from the least possible, until all that came up, the guess and all but `tail` are covered. */
function binsOf({ counts, chances }: Comparison, width: number, tail = 0, guess = 0): Bin[] {
  const bins: Bin[] = [];
  const isLeft = (from: number) =>
    from <= guess || sumOf(chances.slice(from)) > tail || sumOf(counts.slice(from)) > 0;
  const last = Math.max(counts.length, chances.length, guess + 1) - 1;
  for (let from = chances.findIndex((chance) => chance > 0); isLeft(from); from += width) {
    const within = (values: readonly number[]) => sumOf(values.slice(from, from + width));
    const to = Math.min(last, from + width - 1);
    bins.push({ from, to, count: within(counts), chance: within(chances) });
  }
  return bins;
}
