import { playOut } from '@beetle/client/testing';
import { COMMAND_BURST } from '@beetle/runtime';
import { SqliteStore } from '@beetle/server';
import { expect, test } from 'vitest';
import { Host } from '../bench/floods/client.ts';
import { FLAGS, floodsFor, GAMES, HEAP } from '../bench/floods/floods.ts';
import { DRIVE, storeDrawnDrives } from '../bench/lib/hall.ts';
import { closing, folder, metric, running, soloGame } from './support/running.ts';

const SEED = Number(process.env.BEETLE_TEST_SEED ?? 42);
const SLOW = { timeout: 240_000 };

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

/** Default limits and a small heap, over some drives that are full of drawings. */
async function serverWith(codes, drawn) {
  const data = folder();
  await storeDrawnDrives(new SqliteStore(data), codes, GAMES, drawn);
  return running({ data, flags: FLAGS, env: { NODE_OPTIONS: HEAP } });
}

async function partsOf(base, code, game, seat) {
  const response = await fetch(`${base}api/rooms/${code}/drawings/${game}/${seat}`);
  return (await response.json()).parts.length;
}

test(
  'the server lives and answers through the largest burst of every command and route',
  SLOW,
  async () => {
    const { base } = await serverWith([DRIVE], 'every part');
    const drawings = await times(120, (n) => partsOf(base, DRIVE, 1 + (n % GAMES), 1 + n));
    expect(new Set(drawings).size).toBe(1);
    expect(drawings[0]).toBeGreaterThan(10);

    const { player } = await soloGame(base, { seed: 7 });
    for (const { name, run } of floodsFor(SEED)) {
      const answers = await run(base);
      const faults = answers.filter((code) => /^(dropped|unavailable|5\d\d)$/.test(code));
      expect(faults, name).toEqual([]);
      const understood = answers.some((code) => !['bad-message', '400', '413'].includes(code));
      expect(understood, `${name} was sent nothing that it takes`).toBe(true);
    }
    expect((await playOut(player)).state.game.winner.turns).toBe(31);
    expect(await metric(base, 'beetle_failures_total')).toBe(0);
  },
);

test('a drawing is served from each game of 30 drives that are full of them', SLOW, async () => {
  const codes = Array.from({ length: 30 }, (_, n) => `DRAB${10 + n}`);
  const { base } = await serverWith(codes, 'one part');
  const ask = (n) => partsOf(base, codes[n % codes.length], 1 + Math.floor(n / codes.length), 1);
  expect(new Set(await times(codes.length * GAMES, ask))).toEqual(new Set([1]));
});

test('a burst of the costliest lists of names is refused for its fault, while another room is answered', async () => {
  const { base } = await running({ flags: FLAGS });
  const [pest, other] = await times(2, async (n) =>
    closing(await Host.open(base, n, { kind: 'drive' })),
  );
  await other.must({ type: 'lock', locked: true });
  const names = [...Array(104).fill('\ufdfa'.repeat(24)), ''];
  const answers = [];
  const burst = Array.from({ length: COMMAND_BURST }, async () =>
    answers.push(await pest.ask({ type: 'add-paper', names })),
  );
  await Promise.race(burst);
  await other.must({ type: 'lock', locked: false });
  await Promise.all(burst);
  expect(new Set(answers)).toEqual(new Set(['name-blank']));
});
