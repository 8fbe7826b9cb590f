import { labelOf, type RuleSet, rulesIn } from '@beetle/engine';
import { type SimulatedRoll, simulate } from '@beetle/library';
import type { Terms } from '../rules.ts';
import { paint, say } from '../terminal/output.ts';

/** Everything that fixes a simulated game. */
export interface Game extends Terms {
  readonly seed: number;
  readonly names: readonly string[];
}

/** Plays one game and reports its winner. */
export function playOne(game: Game, flags: { json?: boolean; log?: boolean }): Promise<void> {
  const log: string[] = [];
  const onRoll = (roll: SimulatedRoll) =>
    flags.log && log.push(describe(rulesIn(game.rules), roll));
  const result = simulate({ ...game, onRoll });
  if (flags.log) process.stderr.write(log.join(''));
  const { name, player, turns } = result;
  const sentence = `${name} (player ${player}) won in ${turns} turns.`;
  return say(flags.json ? JSON.stringify(result) : paint('bold', sentence));
}

const describe = (rules: RuleSet, { turn, name, player, face, part }: SimulatedRoll): string =>
  `Turn ${turn}: ${name} (player ${player}) rolls ${face}: ${part ? labelOf(rules, part) : 'nothing'}\n`;
