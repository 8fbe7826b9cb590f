import { classes } from '../../platform/classes.ts';
import * as css from './Chart.module.css';
import type { Scales } from './Plot.tsx';

/** A bar's middle and its height. */
type Point = readonly [x: number, y: number];

interface BarsProps {
  readonly scales: Scales;
  readonly points: readonly Point[];
  /** On the x axis. */
  readonly width: number;
}

/** In ems. Narrower bars share one outline, as their own would hide their colour. */
const NARROW = 0.45;

/** Bars that stand on zero, as one path however many there are. */
export function Bars({ scales: { x, y, em }, points, width }: BarsProps) {
  const across = x(width) - x(0);
  const bars = points
    .filter(([, height]) => height > 0)
    .map(([middle, height]) => `M${x(middle) - across / 2} ${y(0)}V${y(height)}h${across}V${y(0)}`);
  return (
    <path class={across < NARROW * em ? classes(css.bar, css.narrow) : css.bar} d={bars.join('')} />
  );
}

/** An ink line on a strip of paper, which keeps it clear of the bars that it crosses. */
export const Line = ({ d }: { readonly d: string }) => (
  <>
    <path class={classes(css.chartLine, css.halo)} d={d} />
    <path class={css.chartLine} d={d} />
  </>
);
