import { between, boundsOf, distance, measureLoop, type Point } from './curves.ts';

/** From one stripe to the next, and how far they sag, as shares of a loop's radius. */
const PITCH = 0.5;
const SAG = 0.18;
/** The share of the pitch that is painted. */
const PAINTED = 0.44;
/** A longer edge is cut up before it is bent. */
const STEP = 16;
const ROWS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

/** The piece of a loop that lies below a level, or with `side` -1, above it. */
function cut(loop: readonly Point[], level: number, side: 1 | -1): Point[] {
  const isKept = ({ y }: Point) => (y - level) * side >= 0;
  return loop.flatMap((to, at) => {
    const from = loop.at(at - 1) ?? to;
    const kept = isKept(to) ? [to] : [];
    if (isKept(from) === isKept(to)) return kept;
    return [between(from, to, (level - from.y) / (to.y - from.y)), ...kept];
  });
}

const inShortSteps = (loop: readonly Point[]): Point[] =>
  loop.flatMap((to, at) => {
    const from = loop.at(at - 1) ?? to;
    const length = Math.ceil(distance(from, to) / STEP);
    return Array.from({ length }, (_, step) => between(from, to, (step + 1) / length));
  });

/** The outlines of curved bands that cross a loop from edge to edge. */
export function stripesOf(loop: readonly Point[], radius: number): Point[][] {
  const { middle, size } = boundsOf(loop);
  const bend = (by: 1 | -1) => (point: Point) => ({
    x: point.x,
    y: point.y + by * SAG * radius * (((point.x - middle.x) * 2.8) / size) ** 2,
  });
  const [straight, pitch] = [loop.map(bend(1)), radius * PITCH];
  return ROWS.map((row) => middle.y + row * pitch)
    .map((top) => cut(cut(straight, top, 1), top + pitch * PAINTED, -1))
    .filter((band) => Math.abs(measureLoop(band).area) > 1)
    .map((band) => inShortSteps(band).map(bend(-1)));
}
