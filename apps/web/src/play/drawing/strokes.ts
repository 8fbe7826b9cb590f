import { type Fill, MAX_POINTS, MAX_STROKES, SQUARE, type Stroke } from '@beetle/engine';
import { MAX_MESSAGE_BYTES } from '@beetle/protocol';
import simplify from 'simplify-js';
import { boundsOf, type Point, pointsOf } from '../../art/ink/curves.ts';

/** What a stroke is made with. */
export interface Nib {
  readonly colour: number;
  readonly width: number;
  readonly fill: Fill;
}

/** Less than the eye can see on a projector, of the square's thousand. */
const TOLERANCE = 1.5;
/** The rest of a message says whose part it is. */
const MOST_BYTES = MAX_MESSAGE_BYTES - 256;

const within = (value: number): number => Math.max(0, Math.min(SQUARE, Math.round(value)));

type Manner = Omit<Stroke, 'points'>;

const strokeOf = (
  { colour, width = 1, fill = 'plain' }: Manner,
  points: readonly Point[],
  tolerance: number,
): Stroke => ({
  colour,
  ...(width !== 1 && { width }),
  ...(fill !== 'plain' && { fill }),
  points: simplify([...points], tolerance).flatMap(({ x, y }) => [within(x), within(y)]),
});

const fits = (strokes: readonly Stroke[]): boolean =>
  strokes.reduce((sum, { points }) => sum + points.length / 2, 0) <= MAX_POINTS &&
  JSON.stringify(strokes).length <= MOST_BYTES;

/** A part with one more stroke. Whatever is drawn, it fits the limits: detail goes first, then specks. */
export function withStroke(before: readonly Stroke[], manner: Manner, path: readonly Point[]) {
  const kept = before.length < MAX_STROKES ? before : withoutSmallest(before);
  return simplified([...kept, strokeOf(manner, path, TOLERANCE)], fits);
}

/** Takes out detail until the strokes are few enough points, or no line may move any further. */
export function simplified(
  all: readonly Stroke[],
  isSmallEnough: (strokes: readonly Stroke[]) => boolean,
  mostTolerance = Infinity,
): readonly Stroke[] {
  let strokes = all;
  for (let by = TOLERANCE * 1.3; by <= mostTolerance && !isSmallEnough(strokes); by *= 1.3) {
    strokes = all.map((stroke) => strokeOf(stroke, pointsOf(stroke), by));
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
    .reduce<readonly Stroke[]>((all, stroke) => withStroke(all, stroke, pointsOf(stroke)), kept);
}

function withoutSmallest(strokes: readonly Stroke[]): Stroke[] {
  const sizes = strokes.map((stroke) => boundsOf(pointsOf(stroke)).size);
  const smallest = sizes.indexOf(Math.min(...sizes));
  return strokes.filter((_, at) => at !== smallest);
}
