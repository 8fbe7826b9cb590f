import {
  completeParts,
  countOf,
  type Parts,
  type RuleSet,
  rowsOf,
  type Stroke,
} from '@beetle/engine';
import { placeOf } from '../../art/Figure.tsx';
import { distance, type Point, pointsOf } from '../../art/ink/curves.ts';
import type { Strokes } from '../../art/ink/Ink.tsx';

/** What a stock part takes, and what lifting the pen does, as lengths of line on the square. */
const STOCK_LENGTH = 250;
const LIFT_LENGTH = 80;

/** A beetle part of the way through being drawn. */
export interface Moment {
  readonly parts: Parts;
  readonly strokes: Strokes;
  /** Where the pen is, if it is on the paper. */
  readonly pen?: Point;
}

const lengthOf = (stroke: Stroke): number =>
  pointsOf(stroke).reduce((sum, at, i, all) => sum + distance(all[i - 1] ?? at, at), LIFT_LENGTH);

const workOf = (strokes: readonly Stroke[]): number =>
  strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0) || STOCK_LENGTH;

/** So much of a stroke's line. It takes no fill until it is whole. */
function cut(stroke: Stroke, length: number): { stroke: Stroke; pen: Point } {
  const [first = { x: 0, y: 0 }, ...rest] = pointsOf(stroke);
  let [pen, left] = [first, length];
  const points = [pen.x, pen.y];
  for (const next of rest) {
    if (left <= 0) break;
    const gap = distance(pen, next);
    const share = Math.min(1, left / gap);
    pen = { x: pen.x + (next.x - pen.x) * share, y: pen.y + (next.y - pen.y) * share };
    points.push(pen.x, pen.y);
    left -= gap;
  }
  return { stroke: { ...stroke, points }, pen };
}

/** Every place on a beetle, from the highest face down, which is the order in which one is built. */
function placesOf(rules: RuleSet) {
  const whole = completeParts(rules);
  const parts = new Set(
    rowsOf(rules)
      .map(({ part }) => part)
      .reverse(),
  );
  return [...parts].flatMap((part) =>
    Array.from({ length: countOf(whole, part) }, (_, index) => ({ part, index })),
  );
}

/** A drawing when this share of it, from 0 to 1, has been drawn: part by part, and stroke by stroke. */
export function drawnSoFar(rules: RuleSet, all: Strokes, share: number): Moment {
  if (share >= 1) return { parts: completeParts(rules), strokes: all };
  const places = placesOf(rules).map((at) => ({
    ...at,
    own: all.get(placeOf(at.part, at.index)) ?? [],
  }));
  let left = share * places.reduce((sum, { own }) => sum + workOf(own), 0);
  let parts: Parts = {};
  const strokes = new Map<string, Stroke[]>();
  for (const { part, index, own } of places) {
    if (left <= 0) break;
    const done: Stroke[] = [];
    parts = { ...parts, [part]: index + 1 };
    strokes.set(placeOf(part, index), done);
    if (own.length === 0) left -= STOCK_LENGTH;
    for (const whole of own) {
      if (left < lengthOf(whole)) {
        const { stroke, pen } = cut(whole, left);
        done.push(stroke);
        return { parts, strokes, pen };
      }
      done.push(whole);
      left -= lengthOf(whole);
    }
  }
  return { parts, strokes };
}
