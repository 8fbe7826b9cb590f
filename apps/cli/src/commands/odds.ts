import type { RulesName } from '@beetle/engine';
import { odds } from '@beetle/library';
import type { Command } from 'commander';
import { examples, playersFlag, rulesFlag } from '../flags.ts';
import { columns, counted } from '../terminal/columns.ts';
import { say } from '../terminal/output.ts';

const DECIMALS = 6;

interface Flags {
  readonly players?: number;
  readonly rules: RulesName;
  readonly json?: boolean;
}

const EXAMPLES = examples('beetle odds', 'beetle odds --players 1 --rules american --json');

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description('work out the exact odds of a game')
    .addOption(playersFlag())
    .addOption(rulesFlag())
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

function run({ players, rules, json }: Flags): Promise<void> {
  const { meanTurns, chances, turns } = odds({ players, rules });
  if (json) return say(JSON.stringify({ rules, meanTurns, chances, turns }));
  const rows = chances.map((chance, seat) => [String(seat + 1), chance.toFixed(DECIMALS)]);
  return say(
    `Exact odds for ${counted(chances.length, 'player')}, ${rules} rules`,
    '',
    ...columns(['Seat', 'Chance'], rows),
    '',
    `Mean turns: ${meanTurns.toFixed(DECIMALS)}`,
  );
}
