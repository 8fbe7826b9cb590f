import type { Command } from 'commander';
import { EXIT_USAGE, Failure } from '../failure.ts';
import { dataFlag, examples } from '../flags.ts';
import { counted } from '../terminal/columns.ts';
import { harmless, say } from '../terminal/output.ts';
import { withServer } from '../with-server.ts';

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

async function run(file: string, { data }: { data?: string }, command: Command): Promise<void> {
  // BEETLE_DATA is no sign of intent: the Docker image sets it for the nodes of a cluster too.
  if (process.env.BEETLE_REDIS && command.getOptionValueSource('data') !== 'cli') {
    throw new Failure(
      'BEETLE_REDIS is set, so the games are in Redis. Back that up instead.',
      EXIT_USAGE,
    );
  }
  const rooms = await withServer(({ backUp }) => backUp(data, file));
  await say(`Saved ${counted(rooms, 'room')} to ${harmless(file)}.`);
}
