import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { beetle } from './support/program.ts';
import { inTerminal } from './support/terminal.ts';

const SCREEN = readFileSync(new URL('fixtures/dice-screen.txt', import.meta.url), 'utf8');
const SEEDED = ['dice', '--seed', '22740251'];
const TYPED = 't\ns\nr\n6\np\ns\ne\n';
const GOODBYE = /\nGood Bye and thanks for playing\n$/;

test.each([
  ['plain', TYPED],
  ['with no last line break', TYPED.trim()],
  ['with a BOM, CRLF and stray spaces', `\ufeff${TYPED.replaceAll('\n', ' \t\r\n ')}`],
  ['with CR alone', TYPED.replaceAll('\n', '\r')],
  ['in UTF-16', Buffer.from(`\ufeff${TYPED}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${TYPED}`, 'utf16le').swap16()],
])('the known screen, piped %s', async (_, input) => {
  expect(await beetle(SEEDED, { input })).toEqual({ code: 0, stdout: SCREEN, stderr: '' });
});

test('the known screen, typed in a real terminal', async () => {
  expect(await inTerminal(SEEDED, TYPED.match(/.\n/g))).toEqual({ code: 0, screen: SCREEN });
});

test('a bad answer says what is allowed, asks again and changes nothing', async () => {
  const { stdout } = await beetle(SEEDED, {
    input: 'P\nS\n\n\u001b[2J\nR\n1\n10\n2.5\nsix\n2\nS\nE\n',
  });
  expect(stdout).toContain('There is no throw yet.');
  expect(stdout).toContain('Sum is: 0\nNumber of Dice is 4');
  expect(stdout.match(/Choose T, R, P, S or E\.\nOption: /g)).toHaveLength(2);
  expect(stdout.match(/Give a whole number from 2 to 9\./g)).toHaveLength(4);
  expect(stdout).toContain('Sum is: 11\nNumber of Dice is 2');
  expect(stdout).not.toContain('\u001b');
});

test.each(['', 't\n', 'r\n', 'r\nx\n'])(
  'input that ends after %j gets a goodbye',
  async (input) => {
    expect(await beetle(['dice'], { input })).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(GOODBYE),
    });
  },
);

test('so does Ctrl+D', async () => {
  expect(await inTerminal(['dice'], ['\u0004'])).toEqual({
    code: 0,
    screen: expect.stringMatching(GOODBYE),
  });
});

test('without a seed, runs differ', async () => {
  const run = () => beetle(['dice', '--count', '9'], { input: 't\nt\n' });
  const [first, second] = await Promise.all([run(), run()]);
  expect(first.stdout.match(/\| \d/g)).toHaveLength(18);
  expect(first.stdout).not.toBe(second.stdout);
});
