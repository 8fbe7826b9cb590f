// A path of class "ink" is a part's outline: it is all that shows while the part is missing, and
// what the pen draws first when the part arrives. Everything else is paint.

import type { ComponentChildren } from 'preact';
import { classes } from '../platform/classes.ts';
import * as css from './Beetle.module.css';
import type { Pattern } from './patterns.ts';

/** An outline's length is normalised for drawing in, but dashes need its real length. */
export const ink = (d: string, paint: string, drawn: boolean, transform?: string) => (
  <path
    d={d}
    class={classes(css.ink, paint)}
    pathLength={drawn ? 1 : undefined}
    transform={transform}
  />
);

export const paint = (d: string, kind: string, transform?: string) => (
  <path d={d} class={classes(css.paint, kind)} transform={transform} />
);

/** A second outline, a little off the first, swells the line as a brush pen would. */
export const swell = (d: string) => paint(d, css.swell, 'translate(.7 1.5)');

export const at = (transform: string, drawing: ComponentChildren) => (
  <g transform={transform}>{drawing}</g>
);

export const pair = (transform: string, drawing: () => ComponentChildren) =>
  [-1, 1].map((side) => at(`scale(${side} 1) ${transform}`, drawing()));

/** Where a pattern goes on a shape. Stripes are not stamped, but run from edge to edge. */
export interface Markings {
  readonly stamps: readonly (readonly [x: number, y: number, scale: number, turn: number])[];
  readonly stripes: string;
}

export function markings(pattern: Pattern, { stamps, stripes }: Markings, extra?: string | false) {
  const kind = classes(pattern.isDark ? css.markDark : css.markLight, extra);
  if (pattern.name === 'stripe') return paint(stripes, kind);
  return stamps.map(([x, y, scale, turn]) =>
    paint(pattern.path, kind, `translate(${x} ${y}) scale(${scale}) rotate(${turn})`),
  );
}

/** One shape of a part: an outline, or paint that comes only once the part is won. */
export type Shape = (drawn: boolean) => ComponentChildren;

export const cut =
  (d: string, kind: string, transform?: string): Shape =>
  (drawn) =>
    ink(d, kind, drawn, transform);

export const trim =
  (d: string, kind: string, transform?: string): Shape =>
  (drawn) =>
    drawn && paint(d, kind, transform);

/** A trim with a thin line round it. */
export const patch = (d: string, kind: string, transform?: string): Shape =>
  trim(d, classes(css.edged, kind), transform);

export const assemble = (shapes: readonly Shape[], drawn: boolean) =>
  shapes.map((shape) => shape(drawn));
