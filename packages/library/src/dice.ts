import { DEFAULT_DICE, type Face, isDiceCount, sumOf, throwSet } from '@beetle/engine';
import { Die } from './die.ts';

const EDGE = '-------';

const PIPS: Readonly<Record<Face, readonly [string, string, string]>> = {
  1: ['     ', '  0  ', '     '],
  2: ['0    ', '     ', '    0'],
  3: ['0    ', '  0  ', '    0'],
  4: ['0   0', '     ', '0   0'],
  5: ['0   0', '  0  ', '0   0'],
  6: ['0   0', '0   0', '0   0'],
};

/** A set of 2 to 9 dice. A new set has not been thrown: it has no faces, and its sum is 0. */
export class Dice {
  readonly #die: Die;
  #count: number;
  #faces: readonly Face[] = [];

  /** A count that is not 2 to 9 gives the default, 4. Without a seed, every set throws differently. */
  constructor(count?: number, seed?: number) {
    this.#count = isDiceCount(count) ? count : DEFAULT_DICE;
    this.#die = new Die(seed);
  }

  get count(): number {
    return this.#count;
  }

  /** The last throw, in order. */
  get faces(): Face[] {
    return [...this.#faces];
  }

  get sum(): number {
    return sumOf(this.#faces);
  }

  /** Throws every die and returns the faces. */
  throw(): Face[] {
    this.#faces = throwSet(this.#count, () => this.#die.roll());
    return this.faces;
  }

  /** Changes the number of dice and throws them. Returns false, changing nothing, unless it is 2 to 9. */
  setCount(count: number): boolean {
    if (!isDiceCount(count)) return false;
    this.#count = count;
    this.throw();
    return true;
  }

  /** The last throw in pips, one die below another. Empty before the first throw. */
  toString(): string {
    return this.#faces.map(picture).join('\n\n');
  }
}

function picture(face: Face): string {
  const [top, middle, bottom] = PIPS[face];
  return [EDGE, `|${top}|`, `|${middle}| ${face}`, `|${bottom}|`, EDGE].join('\n');
}
