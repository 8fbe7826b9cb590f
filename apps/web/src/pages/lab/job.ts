import { type Face, rulesOf, Simulator, SumSimulator } from '@beetle/engine';
import type { Setup } from './settings.ts';

/** Everything that fixes a run's figures. A trial is a game or a throw. */
export interface Job {
  readonly setup: Setup;
  readonly seed: number;
  readonly trials: number;
}

/** What the worker is sent: its `trials` are added to those before. A paced run is slowed down until it can be watched. */
export type Order = (Job & { readonly paced: boolean }) | 'stop';

/** What the worker answers. `wanted` is the trials of all its orders, or those made once it has stopped. */
export interface Report {
  readonly findings: Findings;
  readonly wanted: number;
  readonly stopped: boolean;
  /** Every face of the latest trial. */
  readonly last: readonly Face[];
}

/** What the trials so far add up to. Each trial gives a value: a game's turns or a throw's sum. */
export interface Findings {
  readonly trials: number;
  readonly mean: number;
  /** At each index, how many trials gave that value. */
  readonly counts: readonly number[];
  /** By seat. Empty for throws. */
  readonly wins: readonly number[];
}

export interface Experiment {
  trial(): void;
  /** Makes a trial, and returns its faces. */
  watch(): Face[];
  findings(): Findings;
}

export const NO_FINDINGS: Findings = { trials: 0, mean: 0, counts: [], wins: [] };

/** Gives the two simulators one shape. */
export function experimentOf({ setup, seed }: Job): Experiment {
  return setup.experiment === 'games'
    ? ofGames(new Simulator(rulesOf(setup), setup.players, seed, setup.rollAgain))
    : ofSums(new SumSimulator(setup.dice, seed));
}

const ofGames = (simulator: Simulator): Experiment => ({
  trial: () => simulator.play(),
  watch: () => simulator.watch(),
  findings() {
    const { games, meanTurns, turns, wins } = simulator.tally;
    return { trials: games, mean: meanTurns, counts: turns, wins };
  },
});

const ofSums = (simulator: SumSimulator): Experiment => ({
  trial: () => simulator.throw(),
  watch: () => simulator.throw(),
  findings() {
    const { throws, meanSum, sums } = simulator.tally;
    return { trials: throws, mean: meanSum, counts: sums, wins: [] };
  },
});
