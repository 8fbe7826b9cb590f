import { expect, test } from 'vitest';
import { beetle } from './support/program.ts';
import { inTerminal } from './support/terminal.ts';

const simulate = (flags, input = '') =>
  beetle(['simulate', ...flags.split(' ').filter(Boolean)], { input });
const lastLine = (text) => text.trimEnd().split('\n').at(-1);

test.each([
  ['', '0\n4\nAnn\nBob\nCy\nDi\n', 'Cy (player 3) won in 26 turns.'],
  ['', '\ufeff 42 \r\n\r\n  Zoe\u0308 \r\n\r\n\r\n\r\n', 'Zoë (player 1) won in 31 turns.'],
  ['--seed 999', '\n\n\n\n\n', 'Player 2 (player 2) won in 33 turns.'],
  ['--players 100', '７\n', 'Player 46 (player 46) won in 23 turns.'],
  ['--players 6', '123,456,789', 'Player 3 (player 3) won in 25 turns.'],
  ['--seed 0 --names Ann,Bob,Cy,Di', '', 'Cy (player 3) won in 26 turns.'],
])('simulate %s, given %j', async (flags, input, line) => {
  const { code, stdout, stderr } = await simulate(flags, input);
  expect([code, lastLine(stdout), stderr]).toEqual([0, line, '']);
});

test('each bad answer is explained and asked again', async () => {
  const { stdout } = await simulate(
    '',
    '-1\n9007199254740992\n7\n1.000\n1001\n1\na\tb\n\u3164\nAl\n',
  );
  expect(stdout.match(/from 0 to 9007199254740991\./g)).toHaveLength(2);
  expect(stdout.match(/from 1 to 1000\./g)).toHaveLength(2);
  expect(stdout).toMatch(/control characters.*others can see/s);
  expect(lastLine(stdout)).toBe('Al (player 1) won in 31 turns.');
});

test('a name in a legacy encoding is refused, not mangled', async () => {
  const { stdout } = await simulate('--seed 7', Buffer.from('1\nZoë\nZoe\n', 'latin1'));
  expect(stdout).toMatch(/Give the name in UTF-8\..*Zoe \(player 1\) won/s);
});

test('a random seed is printed, and replays', async () => {
  const { stdout } = await simulate('--players 4', '\n');
  const [, seed] = /^Seed: (\d+)$/m.exec(stdout);
  expect((await simulate(`--players 4 --seed ${seed}`)).stdout).toBe(`${lastLine(stdout)}\n`);
});

test('input that ends early exits 2', async () => {
  const { code, stderr } = await simulate('', '0\n4\nAnn\n');
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^beetle: The input ended[^\n]*\n$/)]);
});

test('--json asks nothing, and --log goes to stderr', async () => {
  const { stdout, stderr } = await simulate('--seed 0 --names Ann,Bob,Cy,Di --json --log');
  expect(stdout).toBe('{"seed":0,"player":3,"name":"Cy","turns":26,"rolls":103}\n');
  expect(stderr.trimEnd().split('\n')).toHaveLength(103);
  expect(stderr).toMatch(/^Turn 1: Ann \(player 1\) rolls 2: nothing\n/);
  expect(Object.keys(JSON.parse((await simulate('--json')).stdout))).toHaveLength(5);
});

test('the table, the JSON and the CSV of many games agree', async () => {
  const flags = '--games 5000 --seed 0 --names Ann,Bob,=Cy,Di';
  const [table, json, csv] = await Promise.all(
    ['', '--json', '--csv'].map((f) => simulate(`${flags} ${f}`)),
  );
  const { games, wins, meanTurns } = JSON.parse(json.stdout);
  const [header, ...rows] = csv.stdout
    .trimEnd()
    .split('\n')
    .map((row) => row.split(','));
  expect([header.join(), rows[0].join()]).toEqual([
    'game,player,name,turns,rolls',
    "1,3,'=Cy,26,103",
  ]);
  expect([games, rows.length]).toEqual([5000, 5000]);
  expect(['1', '2', '3', '4'].map((seat) => rows.filter((row) => row[1] === seat).length)).toEqual(
    wins,
  );
  expect(rows.reduce((sum, row) => sum + Number(row[3]), 0) / 5000).toBe(meanTurns);
  expect(table.stdout).toMatch(new RegExp(`1 +${wins[0].toLocaleString('en')} +\\S+ +26.26% +Ann`));
  const counts = [...table.stdout.matchAll(/^ *\d+(?:-\d+|\+) +([\d,]+)/gm)];
  expect(counts.reduce((sum, [, count]) => sum + Number(count.replace(',', '')), 0)).toBe(5000);
  expect(table.stdout + table.stderr).not.toContain('\u001b');
});

test('a terminal gets a progress bar, and colour unless NO_COLOR is set', async () => {
  const args = ['simulate', '--games', '20000'];
  const [colour, plain] = await Promise.all([
    inTerminal(args),
    inTerminal(args, [], { NO_COLOR: '1' }),
  ]);
  for (const { screen } of [colour, plain]) expect(screen).toMatch(/█+░+ 50%/);
  expect([colour, plain].map(({ screen }) => screen.includes('\u001b[32m'))).toEqual([true, false]);
});

test('a game can be set up by typing', async () => {
  const { code, screen } = await inTerminal(['simulate'], ['7\n', '1\n', 'Al\n'], {
    NO_COLOR: '1',
  });
  expect([code, lastLine(screen)]).toEqual([0, 'Al (player 1) won in 31 turns.']);
});

test('odds are printed and given as JSON', async () => {
  expect((await beetle(['odds'])).stdout).toMatch(/1 +0\.262644\n.*Mean turns: 32\.264948\n$/s);
  const { stdout } = await beetle(['odds', '--players', '1', '--rules', 'American', '--json']);
  expect(JSON.parse(stdout).meanTurns).toBeCloseTo(48.95242, 5);
});

test('a seed that it picks is large, and only a small one comes with a word on bias', async () => {
  const [picked, small] = await Promise.all(
    ['', '--seed 9'].map((seed) => simulate(`--games 10 --players 3 ${seed}`)),
  );
  const seed = /seed (\d+)/.exec(picked.stdout)[1];
  expect(Number(seed)).toBeGreaterThan(4294967295);
  expect((await simulate(`--games 10 --players 3 --seed ${seed}`)).stdout).toBe(picked.stdout);
  expect([picked, small].map(({ stdout }) => stdout.includes('glibc'))).toEqual([false, true]);
});
