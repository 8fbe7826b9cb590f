import type { Face } from './face.ts';
import { GlibcRandom } from './glibc.ts';
import { Xoshiro } from './xoshiro.ts';

export const MAX_SEED = Number.MAX_SAFE_INTEGER;
/** The largest seed that C's `srand` takes. */
const MAX_C_SEED = 4_294_967_295;

/** Whether a value can seed the die: a whole number from 0 to MAX_SEED. */
export const isSeed = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_SEED;

/** Whether a seed is past C's, and so gives the sound generator. */
export const isLargeSeed = (seed: number): boolean => seed > MAX_C_SEED;

/** A stream of faces. */
export interface SeededDie {
  face(): Face;
}

export function seededDie(seed: number): SeededDie {
  if (!isSeed(seed)) {
    throw new RangeError(`A seed is a whole number from 0 to ${MAX_SEED}, not ${seed}.`);
  }
  return isLargeSeed(seed) ? new Xoshiro(seed) : new GlibcRandom(seed);
}

/** A large seed from 32 random bits. It has 11 digits, so that it can be copied from a board. */
export const largeSeedFrom = (word: number): number => 10_000_000_000 + word;

/** Each of glibc's numbers is built from the third before it, which here is the same player's. */
export const isBiased = (seed: number, players: number, rollAgain: boolean): boolean =>
  !isLargeSeed(seed) && players === 3 && !rollAgain;
