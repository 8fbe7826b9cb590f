import { needsOf, type Part, type RuleSet, rowsOf } from '@beetle/engine';
import type { Scene } from '../creature.ts';
import { oval, SQUARE_BOX } from '../shapes.ts';

/** The radii of a disc's face and of the rim around it. */
export const FACE = 26;
export const RIM = 32.5;

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** The point so far round from the top, as a share of a turn. */
export const around = (turn: number, radius: number): [x: number, y: number] => [
  +(radius * Math.sin(2 * Math.PI * turn)).toFixed(2),
  +(-radius * Math.cos(2 * Math.PI * turn)).toFixed(2),
];

/** What comes first is in the middle. */
function inOrder(rules: RuleSet): Part[] {
  const rows = rowsOf(rules).reverse();
  const first = rows.find((rule) => needsOf(rule).length === 0);
  return rows.sort((a, b) => +(b === first) - +(a === first)).map(({ part }) => part);
}

/** Where a part's disc is. Once a player draws, the discs make way, into a row along the bottom. */
export function spotOf({ rules, isDrawnOn }: Scene<unknown>, part: Part): Spot {
  const nth = inOrder(rules).indexOf(part);
  if (isDrawnOn) return { x: (nth - 2.5) * 34, y: 186, scale: 0.5 };
  const [x, y] = around((nth - 1) / 5, nth === 0 ? 0 : 66);
  return { x, y: y + 98, scale: 1 };
}

/** The creature's square, as seen from a spot. */
export function wholeSquareFrom({ x, y, scale }: Spot): string {
  const side = SQUARE_BOX.side / scale;
  return `M${(SQUARE_BOX.x - x) / scale} ${(SQUARE_BOX.y - y) / scale}h${side}v${side}h${-side}z`;
}

const arc = (to: number, radius: number, isClockwise: boolean) =>
  `A${radius} ${radius} 0 0 ${+isClockwise} ${around(to, radius)}`;

/** A share of the rim, as a shape. */
export function rimOf(index: number, count: number): string {
  if (count === 1)
    return `${oval(0, 0, RIM)}M0 ${-FACE}${arc(0.5, FACE, true)}${arc(1, FACE, true)}z`;
  const [from, to] = [index / count, (index + 1) / count];
  return `M${around(from, RIM)}${arc(to, RIM, true)}L${around(to, FACE)}${arc(from, FACE, false)}z`;
}

/** The same as one line, with a gap at each end so that those still to be won can be counted. */
export function arcOf(index: number, count: number): string {
  const radius = RIM - 1.5;
  if (count === 1) return oval(0, 0, radius);
  const gap = 0.022;
  return `M${around(index / count + gap, radius)}${arc((index + 1) / count - gap, radius, true)}`;
}
