import type { Parts } from '../rules/parts.ts';
import { creatureOf, type RuleSet } from '../rules/rules.ts';
import { type StateTable, stateTable } from './state-table.ts';

/** A chance too small to change a sum of doubles near 1. */
const NEGLIGIBLE = 1e-18;

export interface Odds {
  /** How many more turns the winner has, on average. */
  readonly meanTurns: number;
  /** Each player's chance of winning. */
  readonly chances: readonly number[];
  /** At each index, the chance that the winner has exactly that many more turns. */
  readonly turns: readonly number[];
}

/** Exact odds under one rule set. Making one does the heavy work, so keep it for many positions. */
export class OddsTable {
  readonly #noun: string;
  readonly #states: StateTable;
  /** By number of turns and then by state: the chance of still being unfinished. */
  readonly #unfinished: readonly Float64Array[];

  /** With `rollAgain`, a turn lasts until a roll misses. */
  constructor(rules: RuleSet, rollAgain = false) {
    this.#noun = rules.creature === 'own' ? 'creature' : creatureOf(rules);
    this.#states = stateTable(rules);
    this.#unfinished = unfinishedByTurns(this.#states, rollAgain);
  }

  /** `beetles` are in order of play, and `turn` is the index of the one to roll next. */
  oddsOf(beetles: readonly Parts[], turn = 0): Odds {
    const states = beetles.map((parts) => this.#stateOf(parts));
    const finished = states.indexOf(this.#states.complete);
    if (finished !== -1) {
      return { meanTurns: 0, chances: states.map((_, i) => Number(i === finished)), turns: [1] };
    }
    const chances = states.map(() => 0);
    const turns = this.#unfinished.map((_, round) => this.#playRound(round, states, turn, chances));
    return { meanTurns: turns.reduce((sum, p, round) => sum + p * round, 0), chances, turns };
  }

  /**
   * The chances where everyone rolls together, and the earliest seat to finish in a round wins. Those who
   * have `rolled` in this round may already be whole.
   */
  chancesInRound(
    beetles: readonly { readonly parts: Parts; readonly rolled: boolean }[],
  ): number[] {
    const racers = beetles.map(({ parts, rolled }) => ({ state: this.#stateOf(parts), rolled }));
    const chances = racers.map(() => 0);
    let stillOn = 1;
    for (let round = 1; round < this.#unfinished.length; round++) {
      for (const [index, { state, rolled }] of racers.entries()) {
        const rolls = round - Number(rolled);
        const before = this.#unfinished[rolls - 1]?.[state] ?? 1;
        const after = this.#unfinished[rolls]?.[state] ?? 0;
        const wins = stillOn * Math.max(0, 1 - after / (before || 1));
        chances[index] = (chances[index] ?? 0) + wins;
        stillOn -= wins;
      }
    }
    return chances;
  }

  /** Adds each player's chance of winning in this round to `chances`, and returns their total. */
  #playRound(round: number, states: readonly number[], first: number, chances: number[]): number {
    const [before, after] = [this.#unfinished[round - 1], this.#unfinished[round]];
    if (!before || !after) return 0;
    // Beetles grow independently, so the chance that the game is still on is a product.
    let stillOn = states.reduce((product, state) => product * (before[state] ?? 0), 1);
    let total = 0;
    for (let step = 0; step < states.length && stillOn > 0; step++) {
      const index = (first + step) % states.length;
      const state = states[index] ?? 0;
      const wins = stillOn * Math.max(0, 1 - (after[state] ?? 0) / (before[state] ?? 1));
      chances[index] = (chances[index] ?? 0) + wins;
      stillOn -= wins;
      total += wins;
    }
    return total;
  }

  #stateOf(parts: Parts): number {
    const state = this.#states.stateOf(parts);
    if (state !== undefined) return state;
    throw new RangeError(`These rules cannot draw the ${this.#noun} ${JSON.stringify(parts)}.`);
  }
}

function unfinishedByTurns(states: StateTable, rollAgain: boolean): Float64Array[] {
  let row = new Float64Array(states.size).fill(1, 0, states.complete);
  const rows = [row];
  // The empty beetle is the furthest from home, so its chance bounds all the others.
  while ((row[0] ?? 0) > NEGLIGIBLE) {
    row = withOneMoreTurn(row, states, rollAgain);
    rows.push(row);
  }
  return rows;
}

/** From the fullest beetle back, since a gain that keeps the die leads on within the same turn. */
function withOneMoreTurn(last: Float64Array, { complete, next }: StateTable, rollAgain: boolean) {
  const row = new Float64Array(last.length);
  const afterGain = rollAgain ? row : last;
  for (let state = complete - 1; state >= 0; state--) {
    let sum = 0;
    for (let at = state * 6; at < state * 6 + 6; at++) {
      const after = next[at] ?? 0;
      sum += (after === state ? last : afterGain)[after] ?? 0;
    }
    row[state] = sum / 6;
  }
  return row;
}
