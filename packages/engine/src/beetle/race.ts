import type { Face } from '../dice/face.ts';
import { isComplete, type Parts, partFor, withPart } from './parts.ts';
import type { RuleSet } from './rules.ts';

export interface RaceResult {
  /** Counted from 1. */
  readonly player: number;
  readonly turns: number;
  /** By all the players together. */
  readonly rolls: number;
}

/** Plays a whole game with no room round it, and so with any number of players. */
export function race(rules: RuleSet, players: number, roll: () => Face): RaceResult {
  const beetles = new Array<Parts>(players).fill({});
  for (let rolls = 0; ; rolls++) {
    const index = rolls % players;
    const before = beetles[index] ?? {};
    const part = partFor(rules, before, roll());
    if (part === null) continue;
    const after = withPart(before, part);
    beetles[index] = after;
    if (isComplete(rules, after)) {
      return { player: index + 1, turns: Math.floor(rolls / players) + 1, rolls: rolls + 1 };
    }
  }
}
