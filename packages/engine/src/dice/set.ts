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
