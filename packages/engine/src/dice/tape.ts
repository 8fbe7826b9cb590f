import type { Face } from './face.ts';

/** Enough for most games. */
const FIRST_LENGTH = 48;

/**
 * A sequence of faces that can be read at any position, and reads the same every time. It keeps the
 * faces and not their generator, which weighs 3 kB, and starts a new one to go further.
 */
export class Tape {
  readonly #start: () => () => Face;
  /** A digit for each face, which weighs a quarter of what a typed array would. */
  #faces = '';

  /** Each call of `start` must give a generator of the same faces. */
  constructor(start: () => () => Face) {
    this.#start = start;
  }

  /** The face at a position, counted from 0. */
  at(position: number): Face {
    if (position >= this.#faces.length) this.#record(Math.max(FIRST_LENGTH, 2 * position));
    const face = this.#faces[position];
    if (face === undefined) throw new RangeError(`A tape has no position ${position}.`);
    return Number(face) as Face;
  }

  #record(length: number): void {
    const draw = this.#start();
    this.#faces = Array.from({ length }, draw).join('');
  }
}
