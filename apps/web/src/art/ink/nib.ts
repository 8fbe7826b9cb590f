import { getStroke } from 'perfect-freehand';
import simplify from 'simplify-js';
import type { Finish } from '../creature.ts';
import { oval } from '../shapes.ts';
import { boundsOf, distance, evenly, measureLoop, type Point, pathOf, rounded } from './curves.ts';

/** In thousandths of the square, to match the stock art's lines. */
const SIZES: Readonly<Record<Finish['nib'], number>> = { fine: 13, plain: 18, thick: 24 };
const WIDTHS = [0.5, 1, 2];
/** However long a line is, it is shaped from no more than this many points for each of its own. */
const MOST_STEPS = 8;
/** How far the edge of the ink may move to spare a point, which is less than a pixel on any screen. */
const TOLERANCE = 0.3;

export const sizeOfNib = (nib: Finish['nib'], width = 1): number =>
  SIZES[nib] * (WIDTHS[width] ?? 1);

/** A brush pen is heavy across its slant and light along it, and lands and lifts gently. */
function pressed(points: readonly Point[], size: number, step: number): number[][] {
  return points.map((point, at) => {
    const [from, to] = [points[at - 2] ?? point, points[at + 2] ?? point];
    const across = Math.abs(to.x - from.x - (to.y - from.y)) / (distance(from, to) * 1.42 || 1);
    const settled = Math.min(1, (Math.min(at, points.length - 1 - at) * step) / (size * 2.5));
    return [point.x, point.y, 0.2 + settled * (0.14 + 0.36 * across)];
  });
}

/** Path data for the patch of ink that a pen leaves along some points. One point is a dot. */
export function inkAlong(points: readonly Point[], size: number): string {
  const { middle, size: reach } = boundsOf(points);
  if (reach < size / 2) return oval(Math.round(middle.x), Math.round(middle.y), size);
  const step = Math.max(size / 3, measureLoop(points).length / (points.length * MOST_STEPS));
  const along = pressed(evenly(rounded(points), step), size, step);
  const manner = { thinning: 0.6, smoothing: 0.3, streamline: 0, simulatePressure: false };
  const edge = getStroke(along, { ...manner, size, last: true });
  const outline = edge.map(([x = 0, y = 0]) => ({ x, y }));
  return `${pathOf(simplify(outline, TOLERANCE))}z`;
}
