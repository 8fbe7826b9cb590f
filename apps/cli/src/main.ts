import { Command, CommanderError } from 'commander';
import { addBackup } from './commands/backup.ts';
import { addDice } from './commands/dice.ts';
import { addOdds } from './commands/odds.ts';
import { addRooms } from './commands/rooms.ts';
import { addServe } from './commands/serve.ts';
import { addSimulate } from './commands/simulate.ts';
import { addVerify } from './commands/verify.ts';
import { unsetEmptyVariables } from './environment.ts';
import { EXIT_USAGE, Failure } from './failure.ts';
import { examples } from './flags.ts';
import { complain, endWhenOutputFails } from './terminal/output.ts';

declare const __VERSION__: string;

const EXAMPLES = examples(
  'beetle serve',
  'beetle simulate --seed 0 --players 4',
  'beetle odds --players 2',
  'beetle dice',
  'beetle simulate --help',
);

const program = new Command('beetle')
  .description('Beetle, the dice party game')
  .version(__VERSION__)
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) })
  .addHelpText('after', EXAMPLES)
  .exitOverride();

for (const add of [addServe, addSimulate, addOdds, addDice, addVerify, addBackup, addRooms])
  add(program);
unsetEmptyVariables();
endWhenOutputFails();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  } else if (error instanceof Failure) {
    complain(error.message);
    process.exitCode = error.exitCode;
  } else {
    throw error;
  }
}
