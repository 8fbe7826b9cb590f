import { Command, CommanderError } from 'commander';
import { addServe } from './commands/serve.ts';
import { EXIT_USAGE, Failure } from './failure.ts';

declare const __VERSION__: string;

const complain = (message: string) =>
  process.stderr.write(`beetle: ${message.trim().replace(/\s+/g, ' ')}\n`);

const program = new Command('beetle')
  .description('Beetle, the dice party game')
  .version(__VERSION__)
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) })
  .exitOverride();

addServe(program);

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
