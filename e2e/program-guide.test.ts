import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROGRAM } from './support/server.ts';

const GUIDE = readFileSync(new URL('../docs/guides/your-program.md', import.meta.url), 'utf8');

function gameOf(seed) {
  const flags = `simulate --seed ${seed} --names Ann,Bob,Cy,Di --log --json`.split(' ');
  const { stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...flags], { encoding: 'utf8' });
  return { ...JSON.parse(stdout), lines: stderr.split('\n') };
}

test.each([0, 42, 999])('the guide has the game that seed %i gives', (seed) => {
  const { player, turns, rolls, lines } = gameOf(seed);
  const faces = lines.slice(0, 10).map((line) => /rolls (\d)/.exec(line)[1]);
  expect(GUIDE).toContain(
    `| ${seed} | ${faces.join(' ')} | Player ${player} | ${turns} | ${rolls} |`,
  );
});

test('the guide shows how the log begins', () => {
  expect(GUIDE).toContain(gameOf(0).lines.slice(0, 5).join('\n    '));
});
