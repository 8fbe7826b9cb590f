import type { Stroke } from '@beetle/engine';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A loop counts as closed if its ends are nearer than this share of its size. */
const CLOSED_GAP = 0.3;
/** How far before and after a point the line begins to turn. Further would cut corners off. */
const ROUNDING = 30;

export const pointsOf = ({ points }: Stroke): Point[] =>
  points.flatMap((x, at) => (at % 2 ? [] : { x, y: points[at + 1] ?? 0 }));

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function boundsOf(points: readonly Point[]) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const least = { x: Math.min(...xs), y: Math.min(...ys) };
  const most = { x: Math.max(...xs), y: Math.max(...ys) };
  return { middle: between(least, most, 0.5), size: distance(least, most) };
}

/** The area is positive for a loop that runs clockwise on the screen. */
export function measureLoop(points: readonly Point[]) {
  let [area, length] = [0, 0];
  for (const [at, point] of points.entries()) {
    const before = points.at(at - 1) ?? point;
    area += (before.x * point.y - point.x * before.y) / 2;
    length += distance(before, point);
  }
  return { area, length };
}

/** Whether a stroke goes round something, as an outline does and a scribble does not. */
export function isLoop(points: readonly Point[]): boolean {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < 4) return false;
  const { area, length } = measureLoop(points);
  // A circle scores 1, and a long leaf about 0.6.
  const roundness = (4 * Math.PI * Math.abs(area)) / length ** 2;
  return distance(first, last) < boundsOf(points).size * CLOSED_GAP && roundness > 0.25;
}

/** The same line with its corners rounded off. */
export function rounded(points: readonly Point[]): Point[] {
  const towards = (from: Point, to: Point) =>
    between(from, to, Math.min(0.45, ROUNDING / (distance(from, to) || 1)));
  return points.flatMap((point, at) => {
    const [before, after] = [points[at - 1], points[at + 1]];
    if (!before || !after) return point;
    const [into, out] = [towards(point, before), towards(point, after)];
    return [into, between(between(into, out, 0.5), point, 0.5), out];
  });
}

/** Points at equal steps along a line, from its start to its end. */
export function evenly(points: readonly Point[], step: number): Point[] {
  const spaced = points.slice(0, 1);
  let ahead = step;
  for (const [at, to] of points.entries()) {
    const from = points[at - 1] ?? to;
    const length = distance(from, to);
    for (; ahead <= length; ahead += step) spaced.push(between(from, to, ahead / length));
    ahead -= length;
  }
  return ahead < step * 0.9 ? [...spaced, ...points.slice(-1)] : spaced;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

export const pathOf = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${tenths(x)} ${tenths(y)}`).join(' ')}`;
