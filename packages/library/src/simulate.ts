import { type Face, type Part, type RulesChoice, Simulator, type Tally } from '@beetle/engine';
import { Beetle } from './beetle.ts';
import { Die } from './die.ts';
import {
  namesIn,
  optionsIn,
  playerCount,
  rollsAgain,
  rulesFrom,
  validSeed,
  within,
} from './inputs.ts';

export interface GameOptions {
  /** 0 to 2^53 - 1. By default a large random one, which the result gives. */
  readonly seed?: number | undefined;
  /** 1 to 1,000. By default 4, or as many as there are names. */
  readonly players?: number | undefined;
  readonly rules?: RulesChoice | undefined;
  /** A roll that gains a part earns another, in the same turn. */
  readonly rollAgain?: boolean | undefined;
}

export interface SimulateOptions extends GameOptions {
  /** In order of play. An empty name becomes `Player N`. */
  readonly names?: readonly string[] | undefined;
  readonly onRoll?: ((roll: SimulatedRoll) => void) | undefined;
}

export interface SimulatedRoll {
  /** Counted from 1, as `player` is. */
  readonly turn: number;
  readonly player: number;
  readonly name: string;
  readonly face: Face;
  readonly part: Part | null;
}

export interface SimulatedGame {
  readonly seed: number;
  /** The winner's seat, counted from 1. */
  readonly player: number;
  readonly name: string;
  /** The winner's turns. */
  readonly turns: number;
  /** Everyone's rolls. */
  readonly rolls: number;
}

export interface SimulatedGames extends Tally {
  readonly seed: number;
}

const GAME_OPTIONS = ['seed', 'players', 'rules', 'rollAgain'] as const;

/** Plays one whole game with a shared die. */
export function simulate(options: SimulateOptions = {}): SimulatedGame {
  const die = new Die(optionsIn(options, [...GAME_OPTIONS, 'names', 'onRoll']).seed);
  const seats = namesIn(options).map((name) => ({ name, beetle: new Beetle(options.rules) }));
  const again = rollsAgain(options);
  let rolls = 0;
  for (let turn = 1; ; turn++) {
    for (const [index, { name, beetle }] of seats.entries()) {
      for (let hasDie = true; hasDie; ) {
        const [player, face] = [index + 1, die.roll()];
        const part = beetle.add(face);
        rolls++;
        options.onRoll?.({ turn, player, name, face, part });
        if (beetle.isComplete) return { seed: die.seed, player, name, turns: turn, rolls };
        hasDie = again && part !== null;
      }
    }
  }
}

/** Plays many games on one continuing stream, the first seat always starting. */
export function simulateGames(options: GameOptions & { readonly games: number }): SimulatedGames {
  const { games, players, rules } = optionsIn(options, ['games', ...GAME_OPTIONS]);
  const seed = validSeed(options.seed);
  within('The number of games', games, 1, Number.MAX_SAFE_INTEGER);
  const simulator = new Simulator(
    rulesFrom(rules),
    playerCount(players),
    seed,
    rollsAgain(options),
  );
  for (let game = 0; game < games; game++) simulator.play();
  return { seed, ...simulator.tally };
}
