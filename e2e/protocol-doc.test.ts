import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { RULE_REFUSALS } from '@beetle/engine';
import { COMMAND_TYPES, eventTypes, SERVER_REFUSALS } from '@beetle/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { runNode } from './support/program.ts';
import { startBeetle } from './support/server.ts';

const DOC = readFileSync(new URL('../docs/protocol.md', import.meta.url), 'utf8');

/** The names in the first column of the table with that heading. */
function listedUnder(heading) {
  const table = DOC.split('\n\n').find((text) => text.startsWith(`| ${heading} |`));
  const cells = table.match(/^\| `[^|]+/gm);
  return cells.flatMap((cell) => cell.match(/[\w-]+/g)).sort();
}

test('the documented program plays a game with a stock client', async () => {
  const server = await startBeetle();
  onTestFinished(server.stop);
  const [, input] = /```js\n(.*?)```/s.exec(DOC);
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  const result = await runNode(['--input-type=module', '-', server.base], { input, cwd });
  expect(result).toEqual({ code: 0, stdout: 'Cy won in 26 turns.\n', stderr: '' });
});

test('every refusal, command and event is documented', () => {
  expect(listedUnder('Code')).toEqual(Object.keys({ ...RULE_REFUSALS, ...SERVER_REFUSALS }).sort());
  expect(listedUnder('Command')).toEqual([...COMMAND_TYPES].sort());
  expect(listedUnder('Event')).toEqual(eventTypes().sort());
});
