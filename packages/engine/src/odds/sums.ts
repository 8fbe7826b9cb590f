import { FACES, type Face } from '../dice/face.ts';
import { type SeededDie, seededDie } from '../dice/seed.ts';
import { MAX_DICE, sumOf } from '../dice/set.ts';

/** Whether this many dice can be added up. Unlike a set, they may be one. */
export const isSummable = (dice: number): boolean =>
  Number.isInteger(dice) && dice >= 1 && dice <= MAX_DICE;

/** A zero for every sum from 0 to the highest that the dice can show. */
function zeroPerSum(dice: number): number[] {
  if (isSummable(dice)) return new Array<number>(dice * FACES.length + 1).fill(0);
  throw new RangeError(`A sum is of 1 to ${MAX_DICE} dice, not ${dice}.`);
}

/** At each index, the chance that this many dice add up to it. */
export function sumChances(dice: number): number[] {
  // Ways are counted in whole numbers, so the one division is the only rounding.
  let ways = zeroPerSum(dice).map((_, sum) => Number(sum === 0));
  for (let die = 0; die < dice; die++) {
    const before = ways;
    ways = before.map((_, sum) => sumOf(FACES.map((face) => before[sum - face] ?? 0)));
  }
  return ways.map((count) => count / FACES.length ** dice);
}

/** Throws a set of dice again and again on one seeded stream, in constant memory. */
export class SumSimulator {
  readonly #random: SeededDie;
  readonly #dice: number;
  readonly #sums: number[];

  constructor(dice: number, seed: number) {
    this.#sums = zeroPerSum(dice);
    this.#dice = dice;
    this.#random = seededDie(seed);
  }

  /** At each index, `sums` has how many throws had exactly that sum. */
  get tally() {
    const throws = sumOf(this.#sums);
    const total = sumOf(this.#sums.map((count, sum) => count * sum));
    return { throws, meanSum: throws === 0 ? 0 : total / throws, sums: [...this.#sums] };
  }

  /** Makes the next throw, adds it to the tally and returns its faces. */
  throw(): Face[] {
    const faces: Face[] = [];
    while (faces.length < this.#dice) faces.push(this.#random.face());
    const sum = sumOf(faces);
    this.#sums[sum] = (this.#sums[sum] ?? 0) + 1;
    return faces;
  }
}
