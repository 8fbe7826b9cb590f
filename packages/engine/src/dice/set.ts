import type { Face } from './face.ts';

// How many dice a set of dice holds, in the console and at a dice table alike.
export const MIN_DICE = 2;
export const MAX_DICE = 9;
export const DEFAULT_DICE = 4;

/** How far back a history of throws goes. */
export const THROWS_KEPT = 30;

export const isDiceCount = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= MIN_DICE && value <= MAX_DICE;

export const sumOf = (faces: readonly number[]): number =>
  faces.reduce((sum, face) => sum + face, 0);

/** Throws a set of dice. Those at the indexes `held` keep the faces that they are `showing`. */
export const throwSet = (
  count: number,
  draw: () => Face,
  held: readonly number[] = [],
  showing: readonly Face[] = [],
): Face[] => Array.from({ length: count }, (_, i) => (held.includes(i) && showing[i]) || draw());
