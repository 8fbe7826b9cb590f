// A loop is coloured in as the stock parts are: a shadow below, a gleam above, and markings. All of
// it is plain shapes that lie inside the loop, so it needs no clipping on a page or on a canvas.

import { boundsOf, distance, evenly, measureLoop, type Point, pathOf } from './curves.ts';
import { stripesOf } from './stripes.ts';

const RIM_POINTS = 56;
/** The way that the light falls. */
const LIGHT = { x: 0.6, y: 0.8 };
/** A loop with a smaller radius stays flat. */
const LEAST_RADIUS = 28;
/** The radius of a marking as the art gives it. */
const MARKING = 10;

export interface Colouring {
  readonly shade: string;
  /** A line, and its width. */
  readonly gleam: readonly [path: string, width: number] | null;
  /** A transform for each marking. */
  readonly stamps: readonly string[];
  /** A path that takes their place where the pattern is stripes. */
  readonly stripes: string;
}

/** A point of the rim, with the way in from it, and how far it faces away from the light. */
interface Edge extends Point {
  readonly inward: Point;
  readonly shadow: number;
}

function rimOf(points: readonly Point[], turn: number): Edge[] {
  return points.map((point, at) => {
    const [from = point, to = point] = [points.at(at - 2), points[(at + 2) % points.length]];
    const length = (distance(from, to) || 1) * turn;
    const inward = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
    return { ...point, inward, shadow: -(inward.x * LIGHT.x + inward.y * LIGHT.y) };
  });
}

function isInside(rim: readonly Point[], { x, y }: Point): boolean {
  const crossed = rim.filter((a, at) => {
    const b = rim.at(at - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

const isClear = (rim: readonly Point[], point: Point, margin: number): boolean =>
  rim.every((edge) => distance(edge, point) >= margin) && isInside(rim, point);

const within = ({ x, y, inward }: Edge, depth: number): Point => ({
  x: x + inward.x * depth,
  y: y + inward.y * depth,
});

/** The band between the rim and a line inside it, which runs the other way so as to leave a hole. */
function shadeOf(rim: readonly Edge[], radius: number): string {
  const inner = rim.map(({ x, y }) => ({
    x: x - LIGHT.x * radius * 0.24,
    y: y - LIGHT.y * radius * 0.24,
  }));
  const kept = rim.map((edge, at) => {
    const moved = inner[at] ?? edge;
    return edge.shadow > 0 && isInside(rim, moved) ? moved : edge;
  });
  return `${pathOf(rim)}z${pathOf(kept.reverse())}z`;
}

function gleamOf(rim: readonly Edge[], radius: number): Colouring['gleam'] {
  const [depth, width] = [radius * 0.16 + 14, Math.min(16, radius * 0.1)];
  const brightest = rim.reduce(
    (best, { shadow }, at) => (shadow < (rim[best]?.shadow ?? 0) ? at : best),
    0,
  );
  const line = [-2, -1, 0, 1, 2]
    .flatMap((offset) => rim.at((brightest + offset) % rim.length) ?? [])
    .map((edge) => within(edge, depth));
  return line.every((point) => isClear(rim, point, depth * 0.7)) ? [pathOf(line), width] : null;
}

/** Markings lie on a tilted honeycomb from the middle outwards, wherever a whole one fits. */
function stampsOf(rim: readonly Edge[], radius: number): string[] {
  const { middle } = boundsOf(rim);
  const size = Math.max(17, radius * 0.21);
  const steps = [0, 1, -1, 2, -2, 3, -3, 4, -4];
  return steps.flatMap((row) =>
    steps.flatMap((column) => {
      const [across, down] = [(column + row / 2) * size * 2.75, row * size * 2.4];
      const at = {
        x: middle.x + across * 0.97 - down * 0.24,
        y: middle.y + down * 0.97 + across * 0.24,
      };
      const fitted = [size, size * 0.6].find((each) => isClear(rim, at, each + 14));
      const turn = ((row * 7 + column * 11) % 5) * 6;
      const place = `translate(${Math.round(at.x)} ${Math.round(at.y)})`;
      return fitted ? `${place} scale(${(fitted / MARKING).toFixed(2)}) rotate(${turn})` : [];
    }),
  );
}

export function colouringOf(loop: readonly Point[], isPatterned: boolean): Colouring | null {
  const { area, length } = measureLoop(loop);
  const radius = (2 * Math.abs(area)) / length;
  if (radius < LEAST_RADIUS) return null;
  const spaced = evenly([...loop, ...loop.slice(0, 1)], length / RIM_POINTS).slice(0, RIM_POINTS);
  const rim = rimOf(spaced, Math.sign(area));
  const stamps = isPatterned ? stampsOf(rim, radius) : [];
  const bands = isPatterned ? stripesOf(rim, radius) : [];
  const stripes = bands.map((band) => `${pathOf(band)}z`).join('');
  return { shade: shadeOf(rim, radius), gleam: gleamOf(rim, radius), stamps, stripes };
}
