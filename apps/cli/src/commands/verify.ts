import type { Command } from 'commander';
import { examples } from '../flags.ts';

const EXAMPLES = examples(
  'beetle verify beetle-KM7P3X.json',
  'beetle verify http://localhost:3000/r/KM7P3X',
);

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('check a room’s dice and rules (exit 0: fair, 1: not, 2: unreadable)')
    .argument('<source>', 'a transcript file, - for stdin, or a link to the room')
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (source: string, { json = false }: { json?: boolean }) => {
      const { verify } = await import('../verify/verify.ts');
      await verify(source, json);
    });
}
