import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { classes, type Placed } from '../../platform/classes.ts';
import { useMeasure } from '../measure.ts';
import * as css from './Chart.module.css';
import { Figures, type Table } from './Figures.tsx';
import { measureSize, Plot, type PlotProps } from './Plot.tsx';

export type { Table } from './Figures.tsx';
export type { Scales } from './Plot.tsx';

const MARKS = { bar: css.bar, line: css.chartLine, band: css.band };

/** What a mark means. */
export interface Key {
  readonly mark: keyof typeof MARKS;
  readonly label: string;
}

interface ChartProps extends PlotProps, Placed {
  readonly title: string;
  /** What the picture shows, in a sentence. */
  readonly summary: ComponentChildren;
  /** What is said under the picture. */
  readonly note?: ComponentChildren;
  readonly table: Table;
  readonly keys?: readonly Key[];
}

/**
 * A frame as wide as its container and as tall as `--chart-height`. Its child is a function from
 * the scales to SVG marks.
 */
export function Chart({ title, summary, note, table, keys, class: placed, ...plot }: ChartProps) {
  const [ref, size] = useMeasure(measureSize);
  const id = useId();
  return (
    <figure class={classes(css.chart, placed)} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <p class={css.summary}>{summary}</p>
      <div class={css.top} dir="ltr" aria-hidden="true">
        <span class={css.label} dir="auto">
          {plot.y.label}
        </span>
        {keys?.map(({ mark, label }) => (
          <span key={label} class={css.key} dir="auto">
            <svg viewBox="0 0 20 14" aria-hidden="true">
              <path class={MARKS[mark]} d={mark === 'line' ? 'M1 7h18' : 'M2 1h16v12H2z'} />
            </svg>
            {label}
          </span>
        ))}
      </div>
      <div ref={ref} class={css.plot} dir="ltr">
        {size && <Plot {...plot} size={size} />}
      </div>
      <p class={css.label} aria-hidden="true">
        {plot.x.label}
      </p>
      {note}
      <Figures title={title} table={table} />
    </figure>
  );
}
