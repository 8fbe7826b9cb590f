import type { Command } from 'commander';
import { EXIT_FAILED, EXIT_USAGE, Failure } from '../failure.ts';
import { dataFlag, examples } from '../flags.ts';
import { counted } from '../terminal/columns.ts';
import { harmless, say } from '../terminal/output.ts';

const EXAMPLES = examples('beetle backup friday.db', 'beetle backup --data ./games friday.db');

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('copy every room to a file, even while the server is running')
    .argument('<file>', 'a new file. To restore it, put it in an empty data folder as beetle.db')
    .addOption(dataFlag())
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(file: string, { data }: { data?: string }): Promise<void> {
  if (process.env.BEETLE_REDIS && data === undefined) {
    throw new Failure(
      'BEETLE_REDIS is set, so the games are in Redis. Back that up instead.',
      EXIT_USAGE,
    );
  }
  const { backUp, StartupError } = await import('@beetle/server');
  try {
    await say(`Saved ${counted(backUp(data, file), 'room')} to ${harmless(file)}.`);
  } catch (error) {
    throw error instanceof StartupError ? new Failure(error.message, EXIT_FAILED) : error;
  }
}
