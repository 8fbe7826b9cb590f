import type { Face } from './face.ts';

const DEGREE = 31;
const SEPARATION = 3;
const MULTIPLIER = 16_807;
const MODULUS = 2_147_483_647;
const WARM_UP = 310;

/** The numbers that glibc's `rand()` gives after `srand(seed)`, on any platform. */
export class GlibcRandom {
  readonly #table: Int32Array;
  #front = SEPARATION;
  #rear = 0;

  constructor(seed: number) {
    this.#table = startingTable(seed);
    for (let dropped = 0; dropped < WARM_UP; dropped++) this.next();
  }

  /** The next value of `rand()`: 0 to 2^31 - 1. */
  next(): number {
    const sum = ((this.#table[this.#front] ?? 0) + (this.#table[this.#rear] ?? 0)) | 0;
    this.#table[this.#front] = sum;
    if (++this.#front === DEGREE) this.#front = 0;
    if (++this.#rear === DEGREE) this.#rear = 0;
    return sum >>> 1;
  }

  /** The next value of `rand() % 6 + 1`. */
  face(): Face {
    return ((this.next() % 6) + 1) as Face;
  }
}

function startingTable(seed: number): Int32Array {
  // glibc reads the seed as signed, so the upper half of the range starts below zero.
  let word = seed === 0 ? 1 : seed | 0;
  const table = new Int32Array(DEGREE);
  for (let index = 0; index < DEGREE; index++) {
    table[index] = word;
    word = (((word * MULTIPLIER) % MODULUS) + MODULUS) % MODULUS;
  }
  return table;
}
