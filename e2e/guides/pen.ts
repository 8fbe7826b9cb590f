// Strokes as an unsteady hand makes them, on a creature's square of 1000 by 1000.
import type { Stroke } from '@beetle/engine';

export const INK = {
  pencil: 0,
  own: 1,
  sun: 2,
  berry: 3,
  sky: 4,
  chalk: 5,
  cherry: 6,
  orange: 7,
  leaf: 8,
  plum: 9,
  bark: 10,
  coal: 11,
};
export const [THIN, USUAL, THICK] = [0, 1, 2];

/** The same every time, so that a picture changes only when the product does. */
const tremble = (x: number, y: number) => 4 * Math.sin(x / 37 + y / 23) + 3 * Math.sin(y / 61 - x);

function stroke(colour: number, path: number[][], manner: Partial<Stroke>): Stroke {
  const shaken = path.flatMap(([x, y]) => [x + tremble(x, y) / 2, y + tremble(y, x) / 2]);
  const points = shaken.map((value) => Math.max(0, Math.min(1000, Math.round(value))));
  return { colour, points, ...manner };
}

const pairs = (xys: number[]) => xys.flatMap((x, at) => (at % 2 ? [] : [[x, xys[at + 1]]]));
const steps = (count: number) => Array.from({ length: count + 1 }, (_, n) => n / count);

/** From corner to corner: x, y, x, y and so on. */
export const line = (colour: number, xys: number[], width = USUAL) =>
  stroke(colour, pairs(xys), { width, fill: 'none' });

/** From the first point to the third, bent towards the second. */
export function bend(colour: number, [x, y, viaX, viaY, toX, toY]: number[], width = USUAL) {
  const along = (from, via, to, t) => (1 - t) ** 2 * from + 2 * t * (1 - t) * via + t * t * to;
  const xys = steps(8).flatMap((t) => [along(x, viaX, toX, t), along(y, viaY, toY, t)]);
  return line(colour, xys, width);
}

/** Corners that close on themselves, and so are coloured in. */
export const patch = (colour: number, xys: number[], width = USUAL) =>
  stroke(colour, pairs([...xys, ...xys.slice(0, 2)]), { width });

/** A lopsided ring, coloured in. */
export function blob(colour: number, [x, y, across, down = across]: number[], manner = {}) {
  const path = steps(across > 90 ? 30 : 12).map((t) => {
    const angle = t * 2 * Math.PI + x;
    const swell = 1 + 0.035 * Math.sin(3 * angle + y) + 0.025 * Math.sin(2 * angle + across);
    return [x + across * swell * Math.cos(angle), y + down * swell * Math.sin(angle)];
  });
  return stroke(colour, path, manner);
}

export const dot = (colour: number, x: number, y: number, width = USUAL) =>
  line(colour, [x, y], width);

export function star(colour: number, x: number, y: number, size: number) {
  const xys = steps(10).flatMap((t, n) => {
    const [angle, reach] = [t * 2 * Math.PI + 0.2, n % 2 ? size * 0.52 : size];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return patch(colour, xys.slice(0, -2), THIN);
}

export function heart(colour: number, x: number, y: number, size: number) {
  const xys = [0, -4, 4, -9, 9, -7, 10, -1, 0, 10, -10, -1, -9, -7, -4, -9];
  return patch(
    colour,
    xys.map((value, at) => (at % 2 ? y : x) + (value * size) / 10),
    THIN,
  );
}

/** The same on the other side, though no hand gets it quite the same. */
export const mirrored = ({ points, ...manner }: Stroke): Stroke =>
  stroke(
    manner.colour,
    pairs([...points]).map(([x, y]) => [1000 - x, y + (500 - x) / 28]),
    manner,
  );
