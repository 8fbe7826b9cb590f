import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RULE_SETS } from '@beetle/engine';
import { CHURCH, HEAD_FIRST } from '@beetle/engine/testing';
import { afterAll, expect, test } from 'vitest';
import { beetle } from './support/program.ts';

const folder = mkdtempSync(join(tmpdir(), 'beetle-rules-'));
afterAll(() => rmSync(folder, { recursive: true }));

const CLEAN = JSON.stringify(HEAD_FIRST, null, 2);

function saved(content) {
  const file = join(folder, 'our rules.json');
  writeFileSync(file, content);
  return file;
}

const oddsFor = (content) =>
  beetle(['odds', '--players', '1', '--json', '--rules', saved(content)]);

test.each([
  ['as it is', CLEAN],
  ['by Notepad', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}\r\n`],
  ['by PowerShell', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
])('a rules file saved %s is read', async (_, content) => {
  const meanTurns = expect.closeTo(43.318324163, 8);
  expect(JSON.parse((await oddsFor(content)).stdout)).toMatchObject({
    rules: 'house',
    house: HEAD_FIRST,
    meanTurns,
  });
});

test.each([
  ['It is empty', ' \n'],
  ['not curly ones', CLEAN.replace('"part"', '“part”')],
  ['It is not JSON', CLEAN.slice(0, -9)],
  ['over 64 KB', CLEAN.padEnd(70_000)],
  ['Row 6 of the house rules', CLEAN.replace('"count": 6', '"count": 60')],
])('a bad one is refused: %s', async (cause, content) => {
  const { code, stdout, stderr } = await oddsFor(content);
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
});

test('a file of the classic rules plays the classic game, and rolling again shortens it', async () => {
  const flags = [
    'simulate',
    '--seed',
    '0',
    '--json',
    '--rules',
    saved(JSON.stringify(RULE_SETS.classic)),
  ];
  const play = async (...more) => JSON.parse((await beetle([...flags, ...more])).stdout);
  expect(await play()).toMatchObject({ player: 3, turns: 26, rolls: 103 });
  const [one, many] = [await play('--roll-again'), await play('--roll-again', '--games', '1')];
  expect([many.meanTurns, many.wins[one.player - 1]]).toEqual([one.turns, 1]);
  expect(many.exact.meanTurns).toBeLessThan(20);
});

test('an own creature is reported by its name and labels', async () => {
  const rules = ['--rules', saved(JSON.stringify(CHURCH))];
  expect((await beetle(['odds', ...rules])).stdout).toContain('house rules (Church)');
  const { stderr } = await beetle(['simulate', '--seed', '1', '--players', '2', '--log', ...rules]);
  expect(stderr).toContain('rolls 6: Nave\n');
});
