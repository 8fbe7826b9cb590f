import { MAX_POINTS, MAX_STROKES, SQUARE, type Stroke } from '@beetle/engine';
import simplify from 'simplify-js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Less than the eye can see on a projector, of the square's thousand. */
const TOLERANCE = 1.5;
/** A loop counts as closed if its ends are nearer than this share of its size. */
const CLOSED_GAP = 0.3;

export const pointsOf = ({ points }: Stroke): Point[] =>
  points.flatMap((x, at) => (at % 2 ? [] : { x, y: points[at + 1] ?? 0 }));

const within = (value: number): number => Math.max(0, Math.min(SQUARE, Math.round(value)));

const strokeOf = (colour: number, points: readonly Point[], tolerance: number): Stroke => ({
  colour,
  points: simplify([...points], tolerance).flatMap(({ x, y }) => [within(x), within(y)]),
});

const countOf = (strokes: readonly Stroke[]): number =>
  strokes.reduce((sum, { points }) => sum + points.length / 2, 0);

/** A part with one more stroke. Whatever is drawn, it fits the limits: detail goes first, then specks. */
export function withStroke(before: readonly Stroke[], colour: number, path: readonly Point[]) {
  const kept = before.length < MAX_STROKES ? before : withoutSmallest(before);
  const all = [...kept, strokeOf(colour, path, TOLERANCE)];
  let strokes = all;
  for (let tolerance = TOLERANCE * 1.3; countOf(strokes) > MAX_POINTS; tolerance *= 1.3) {
    strokes = all.map((stroke) => strokeOf(stroke.colour, pointsOf(stroke), tolerance));
  }
  return strokes;
}

/** Makes to `stored` the change that turned `seen` into `drawn`, leaving any stroke that was not seen. */
export function withChange(
  stored: readonly Stroke[],
  seen: readonly Stroke[],
  drawn: readonly Stroke[],
): readonly Stroke[] {
  const has = (strokes: readonly Stroke[], { colour, points }: Stroke) =>
    strokes.some((each) => each.colour === colour && String(each.points) === String(points));
  const kept = stored.filter((stroke) => has(drawn, stroke) || !has(seen, stroke));
  return drawn
    .filter((stroke) => !has(seen, stroke) && !has(stored, stroke))
    .reduce((all, stroke) => withStroke(all, stroke.colour, pointsOf(stroke)), kept);
}

function withoutSmallest(strokes: readonly Stroke[]): Stroke[] {
  const sizes = strokes.map((stroke) => sizeOf(pointsOf(stroke)));
  const smallest = sizes.indexOf(Math.min(...sizes));
  return strokes.filter((_, at) => at !== smallest);
}

function sizeOf(points: readonly Point[]): number {
  const extent = (values: number[]) => Math.max(...values) - Math.min(...values);
  return Math.hypot(extent(points.map(({ x }) => x)), extent(points.map(({ y }) => y)));
}

/** Whether a stroke goes round something, as an outline does and a scribble does not. */
export function isLoop(points: readonly Point[]): boolean {
  const [first, last] = [points[0], points[points.length - 1]];
  if (!first || !last || points.length < 4) return false;
  let [area, length, before] = [0, 0, last];
  for (const point of points) {
    area += (before.x * point.y - point.x * before.y) / 2;
    length += Math.hypot(point.x - before.x, point.y - before.y);
    before = point;
  }
  const gap = Math.hypot(first.x - last.x, first.y - last.y);
  // A circle scores 1, and a wing about 0.6.
  const roundness = (4 * Math.PI * Math.abs(area)) / length ** 2;
  return gap < sizeOf(points) * CLOSED_GAP && roundness > 0.25;
}

/** How far before and after a point the line begins to turn. Further would cut corners off. */
const ROUNDING = 30;

/** Path data for a line through the points, with its corners rounded. One point is a dot. */
export function pathOf(points: readonly Point[]): string {
  const towards = (from: Point, to: Point) => {
    const share = Math.min(0.5, ROUNDING / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
    return `${Math.round(from.x + (to.x - from.x) * share)} ${Math.round(from.y + (to.y - from.y) * share)}`;
  };
  const pieces = points.map((point, at) => {
    const [before, after] = [points[at - 1], points[at + 1]];
    const here = `${Math.round(point.x)} ${Math.round(point.y)}`;
    if (!before) return `M${here}${after ? '' : 'h.1'}`;
    return after ? `L${towards(point, before)}Q${here} ${towards(point, after)}` : `L${here}h.1`;
  });
  return pieces.join('');
}
