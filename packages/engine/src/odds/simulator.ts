import { FACES, type Face } from '../dice/face.ts';
import { type SeededDie, seededDie } from '../dice/seed.ts';
import { sumOf } from '../dice/set.ts';
import type { RuleSet } from '../rules/rules.ts';
import { begunIn, Gates } from './gates.ts';

/** The most players in a game that has no room round it. */
export const MAX_PLAYERS = 1000;

/** What many games add up to. */
export interface Tally {
  readonly games: number;
  /** By seat. */
  readonly wins: readonly number[];
  readonly meanTurns: number;
  /** At each index, how many games were won in exactly that many turns. */
  readonly turns: readonly number[];
}

/** Plays game after game on one seeded stream, the first seat always starting, in constant memory. */
export class Simulator {
  readonly #random: SeededDie;
  readonly #next: Uint32Array;
  readonly #complete: number;
  readonly #beetles: Uint32Array;
  readonly #wins: number[];
  readonly #turns: number[] = [];
  readonly #rollAgain: boolean;

  constructor(rules: RuleSet, players: number, seed: number, rollAgain = false) {
    this.#rollAgain = rollAgain;
    const { next, complete } = movesUnder(new Gates(rules));
    this.#random = seededDie(seed);
    this.#next = next;
    this.#complete = complete;
    this.#beetles = new Uint32Array(players);
    this.#wins = new Array<number>(players).fill(0);
  }

  get tally(): Tally {
    const games = sumOf(this.#wins);
    const total = this.#turns.reduce((sum, count, turns) => sum + count * turns, 0);
    const meanTurns = games === 0 ? 0 : total / games;
    return { games, wins: [...this.#wins], meanTurns, turns: [...this.#turns] };
  }

  /** Plays the next game and adds it to the tally. `player` counts from 1; `rolls` are everyone's. */
  play() {
    return this.#playWith(this.#random);
  }

  /** Plays the next game likewise, and returns every face that was rolled in it. */
  watch(): Face[] {
    const faces: Face[] = [];
    const face = () => {
      const rolled = this.#random.face();
      faces.push(rolled);
      return rolled;
    };
    this.#playWith({ face });
    return faces;
  }

  #playWith(random: SeededDie) {
    const [next, complete] = [this.#next, this.#complete];
    const beetles = this.#beetles.fill(0);
    let rolls = 0;
    for (let turns = 1; ; turns++) {
      for (let seat = 0; seat < beetles.length; ) {
        const before = beetles[seat] ?? 0;
        const state = next[before * 6 + random.face() - 1] ?? 0;
        rolls++;
        if (state === complete) return this.#record(seat, turns, rolls);
        beetles[seat] = state;
        if (!this.#rollAgain || state === before) seat++;
      }
    }
  }

  #record(seat: number, turns: number, rolls: number) {
    while (this.#turns.length <= turns) this.#turns.push(0);
    this.#turns[turns] = (this.#turns[turns] ?? 0) + 1;
    this.#wins[seat] = (this.#wins[seat] ?? 0) + 1;
    return { player: seat + 1, turns, rolls };
  }
}

/**
 * What each roll makes of each creature, at `state * 6 + face - 1`. A state has a digit for each row,
 * in a base that fits the row's count, so 0 is the empty creature and the last is the whole one.
 */
function movesUnder(gates: Gates) {
  const size = gates.most.reduce((product, most) => product * (most + 1), 1);
  const next = new Uint32Array(size * FACES.length);
  const counts = FACES.map(() => 0);
  for (let state = 0; state < size; state++) {
    const open = gates.openAfter(begunIn(counts));
    for (let row = 0, unit = 1, carry = 1; row < FACES.length; row++) {
      const count = counts[row] ?? 0;
      const base = (gates.most[row] ?? 0) + 1;
      next[state * 6 + row] = gates.gains(open, row, count) ? state + unit : state;
      unit *= base;
      // On to the next state's digits.
      counts[row] = (count + carry) % base;
      carry = Number(count + carry === base);
    }
  }
  return { next, complete: size - 1 };
}
