import type { ComponentChildren } from 'preact';
import { number as grouped } from '../../i18n/icu.ts';
import * as css from './Chart.module.css';
import { linear, roundTicks, type Scale } from './scale.ts';

interface Axis {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** Ticks only at whole numbers. */
  readonly whole?: boolean;
  readonly format?: (value: number) => string;
}

/** From values to pixels. `em` is the size of the chart's text, for marks that grow with it. */
export interface Scales {
  readonly x: Scale;
  readonly y: Scale;
  readonly em: number;
}

export interface PlotProps {
  readonly x: Axis;
  readonly y: Axis;
  readonly children: (scales: Scales) => ComponentChildren;
}

// Lengths in ems.
const LETTER = 0.64;
const GAP = 0.45;
const MARGIN = { top: 0.7, right: 0.9, bottom: 1.7 };
const ROW = 2;
const BETWEEN_LABELS = 1.1;
const MOST_STEPS = 12;

const labelOf = ({ format = grouped }: Axis, value: number): string => format(value);
const widest = (axis: Axis, values: readonly number[]): number =>
  LETTER * Math.max(1, ...values.map((value) => labelOf(axis, value).length));
const ticksOf = ({ min, max, whole }: Axis, room: number): number[] =>
  roundTicks(min, max, Math.min(MOST_STEPS, Math.max(2, Math.floor(room))), whole);

function layOut(x: Axis, y: Axis, { width, height, em }: Size) {
  const [top, bottom] = [MARGIN.top * em, height - MARGIN.bottom * em];
  const rows = ticksOf(y, (bottom - top) / (ROW * em));
  const label = widest(x, ticksOf(x, MOST_STEPS));
  const left = (widest(y, rows) + 2 * GAP) * em;
  const right = width - Math.max(MARGIN.right, label / 2) * em;
  const columns = ticksOf(x, (right - left) / ((label + BETWEEN_LABELS) * em));
  const scales = { x: linear(x.min, x.max, left, right), y: linear(y.min, y.max, bottom, top), em };
  return { top, bottom, left, right, rows, columns, scales };
}

/** The axes and the marks, drawn in real pixels so that text is never stretched or shrunk. */
export function Plot({ x, y, size, children }: PlotProps & { readonly size: Size }) {
  const { top, bottom, left, right, rows, columns, scales } = layOut(x, y, size);
  const gap = GAP * size.em;
  return (
    <svg width={size.width} height={size.height} aria-hidden="true">
      {rows.map((value) => (
        <g key={value} transform={`translate(${left} ${scales.y(value)})`}>
          <path class={css.grid} d={`M0 0H${right - left}`} />
          <text class={css.tick} x={-gap} dy="0.35em" text-anchor="end">
            {labelOf(y, value)}
          </text>
        </g>
      ))}
      {children(scales)}
      <path class={css.axis} d={`M${left} ${top - gap}V${bottom}H${right + gap}`} />
      {columns.map((value) => (
        <g key={value} transform={`translate(${scales.x(value)} ${bottom})`}>
          <path class={css.axis} d={`M0 0v${gap / 1.5}`} />
          <text class={css.tick} y="1.45em" text-anchor="middle">
            {labelOf(x, value)}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** In pixels. `em` is the size of the element's text. */
interface Size {
  readonly width: number;
  readonly height: number;
  readonly em: number;
}

/** Null for an element that is not laid out. */
export function measureSize(element: HTMLElement): Size | null {
  const { clientWidth: width, clientHeight: height } = element;
  const em = Number.parseFloat(getComputedStyle(element).fontSize);
  return width > 0 ? { width, height, em } : null;
}
