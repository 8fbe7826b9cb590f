import type { Face } from './face.ts';

const FACES_PER_WORD = 6 / 2 ** 32;

/** Blackman and Vigna's xoshiro128**, seeded as they advise, by SplitMix64. */
export class Xoshiro {
  readonly #state: Int32Array;

  constructor(seed: number) {
    const halves = [1n, 2n].map((n) => splitMix(BigInt(seed), n)).flatMap((z) => [z, z >> 32n]);
    this.#state = Int32Array.from(halves, (half) => Number(BigInt.asIntN(32, half)));
  }

  /** The next number: 0 to 2^32 - 1. */
  next(): number {
    const state = this.#state;
    const a = state[0] ?? 0;
    const b = state[1] ?? 0;
    const c = (state[2] ?? 0) ^ a;
    const d = (state[3] ?? 0) ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = rotate(d, 11);
    return Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0;
  }

  face(): Face {
    return (((this.next() * FACES_PER_WORD) | 0) + 1) as Face;
  }
}

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** SplitMix64's `n`th number, counted from 1. */
function splitMix(seed: bigint, n: bigint): bigint {
  let z = BigInt.asUintN(64, seed + n * 0x9e3779b97f4a7c15n);
  z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}
