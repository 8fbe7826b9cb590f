import type { Face } from './face.ts';

/** A sequence of faces that can be read at any position, and reads the same every time. */
export class Tape {
  readonly #draw: () => Face;
  readonly #faces: Face[] = [];

  constructor(draw: () => Face) {
    this.#draw = draw;
  }

  /** The face at a position, counted from 0. */
  at(position: number): Face {
    while (this.#faces.length <= position) this.#faces.push(this.#draw());
    const face = this.#faces[position];
    if (face === undefined) throw new RangeError(`A tape has no position ${position}.`);
    return face;
  }
}
