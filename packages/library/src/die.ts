import { type Face, type SeededDie, seededDie } from '@beetle/engine';
import { validSeed } from './inputs.ts';

/**
 * The one die that players share. With a seed up to 4294967295 it rolls as glibc's `rand() % 6 + 1` does
 * after `srand(seed)`, and with a larger one by xoshiro128**.
 */
export class Die {
  readonly #seed: number;
  readonly #random: SeededDie;
  #face: Face | null = null;

  /** The seed is a whole number from 0 to 2^53 - 1. Without one, a large random one is picked. */
  constructor(seed?: number) {
    this.#seed = validSeed(seed);
    this.#random = seededDie(this.#seed);
  }

  /** Give it to another die for the same rolls again. */
  get seed(): number {
    return this.#seed;
  }

  /** What the die last rolled, or null before its first roll. */
  get face(): Face | null {
    return this.#face;
  }

  roll(): Face {
    this.#face = this.#random.face();
    return this.#face;
  }
}
