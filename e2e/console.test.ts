import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { RULES_NAMES } from '@beetle/engine';
import { expect, test } from 'vitest';
import { beetle, expectOneLine, runNode } from './support/program.ts';
import { PROGRAM } from './support/server.ts';

test.each([
  ['simulate --seed -1', 'from 0 to 9007199254740991'],
  ['simulate --seed', 'argument missing'],
  ['simulate --players 1001', 'from 1 to 1000'],
  ['simulate --players 3 --names A,B', '--names gives 2 names'],
  ['simulate --names A,B,', 'after the last comma'],
  ['simulate --names A,\u001b[2JB', 'control characters'],
  ['simulate --games 0', 'from 1 to'],
  ['simulate --games 5 --log', 'cannot be used with'],
  ['simulate --games 5 --csv --json', 'cannot be used with'],
  ['simulate --csv', '--csv needs --games'],
  ['odds --rules french', RULES_NAMES.join(', ')],
  ['odds 4', 'too many arguments'],
  ['dice --count 10', 'from 2 to 9'],
  ['simulat', 'Did you mean simulate?'],
])('beetle %j gets one line', async (line, words) => {
  const result = await beetle(line.split(' '));
  expectOneLine(result, 2, words);
  expect(result.stderr).not.toContain('\u001b');
});

test('every command has help with examples', async () => {
  const { stdout } = await beetle(['--help']);
  const commands = [...stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(['serve', 'simulate', 'odds', 'dice']));
  for (const name of commands) {
    expect((await beetle([name, '--help'])).stdout).toContain(`Examples:\n  beetle ${name}`);
  }
});

test('--version is the package’s', async () => {
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)));
  expect((await beetle(['--version'])).stdout).toBe(`${version}\n`);
});

test.each([
  ['simulate --seed 1 --games 1000000000 --csv', 'stdout'],
  ['simulate --seed 1 --players 1000 --log', 'stderr'],
  ['dice', 'stdout'],
])('beetle %s ends quietly when %s is closed', async (line, closed) => {
  const child = spawn(process.execPath, [PROGRAM, ...line.split(' ')]);
  child.stdin.on('error', () => {}).write('t\n'.repeat(10_000));
  const other = text(closed === 'stdout' ? child.stderr : child.stdout);
  child[closed].once('data', () => child[closed].destroy());
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(await other).not.toMatch(/error|EPIPE/i);
});

test('the program ends when it is done, though its input stays open', async () => {
  const child = spawn(process.execPath, [PROGRAM, 'dice']);
  child.stdin.write('e\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each([
  ['y\n'.repeat(1000), '100 bad answers'],
  ['y'.repeat(2_000_000), 'far too long'],
])('endless nonsense is given up on', async (input, words) => {
  const { code, stderr } = await beetle(['dice'], { input });
  expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test.each([
  ['odds', false],
  ['simulate --json', false],
  ['dice', false],
  ['serve --host 127.0.0.1 --port 0 --data /dev/null', true],
])('whether beetle %s loads the server: %s', async (line, loaded) => {
  const report = `process.on('exit', () => console.log(process.moduleLoadList.join()))`;
  const { stdout } = await runNode([
    '--import',
    `data:text/javascript,${report}`,
    PROGRAM,
    ...line.split(' '),
  ]);
  expect(stdout.includes('NativeModule _http_server')).toBe(loaded);
});
