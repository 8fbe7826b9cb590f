import { type Face, GlibcRandom } from '@beetle/engine';
import { validSeed } from './inputs.ts';

/** The one die that players share. It rolls as glibc's `rand() % 6 + 1` does after `srand(seed)`. */
export class Die {
  readonly #seed: number;
  readonly #random: GlibcRandom;
  #face: Face | null = null;

  /** The seed is a whole number from 0 to 4294967295. Without one, a random one is picked. */
  constructor(seed?: number) {
    this.#seed = validSeed(seed);
    this.#random = new GlibcRandom(this.#seed);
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
