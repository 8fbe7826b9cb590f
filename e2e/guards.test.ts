import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { httpRooms, randomKey } from '@beetle/client';
import { hostRoom, inWaves, must, playOut, rollIn, Wire } from '@beetle/client/testing';
import { expect, test, vi } from 'vitest';
import { knock } from './support/bare-link.ts';
import { closing, metric, running, soloGame } from './support/running.ts';

const SOON = { timeout: 60_000, interval: 200 };

/** A server that would die if a guard let its memory grow. */
const capped = (flags = []) =>
  running({ flags, env: { NODE_OPTIONS: '--max-old-space-size=160' } });

const command = (fields) => `42${JSON.stringify(['command', { id: randomKey(), ...fields }])}`;

test('an address gets 1,000 connections and a room 5,000 spectators, and its players still get in', async () => {
  const { base } = await capped(['--trust-proxy', '1']);
  const { address, player } = await soloGame(base);
  const watch = (school) =>
    knock(base, { v: 1, room: address.room }, { 'x-forwarded-for': `192.0.2.${school}` });
  const crowd = await inWaves(1000, () => watch(0));
  expect((await watch(0)).answer).toBe('closed');
  crowd.push(...(await inWaves(4000, (n) => watch(1 + (n % 4)))));
  expect(crowd.filter(({ answer }) => answer.startsWith('40'))).toHaveLength(5000);
  expect((await watch(9)).answer).toContain('too-many-spectators');
  const latecomer = closing(new Wire({ ...address, token: randomKey() }));
  expect((await latecomer.ask({ type: 'join', name: 'Bob' })).events).toHaveLength(1);
  await must(player, rollIn(player.view));
  for (const { link } of crowd) link.terminate();
  await vi.waitFor(async () => expect(await metric(base, 'beetle_spectators')).toBe(0), SOON);
  expect((await watch(0)).answer).toMatch(/^40/);
});

test('a reader that stalls is dropped, and its room plays on', async () => {
  const { base } = await capped(['--no-rate-limit']);
  const { address, player } = await soloGame(base, { seed: 7 });
  const { link } = await knock(base, { v: 1, room: address.room });
  link.pause();
  // Each is answered with its own long id, which fills the system's buffers and then the server's.
  const piling = setInterval(() => {
    for (let i = 0; i < 20; i++) link.send(command({ id: 'x'.repeat(7000) }));
  }, 10);
  try {
    await vi.waitFor(
      async () => expect(await metric(base, 'beetle_dropped_total{reason="stalled"}')).toBe(1),
      SOON,
    );
  } finally {
    clearInterval(piling);
  }
  expect((await playOut(player)).state.game.winner.turns).toBe(31);
  expect(await metric(base, 'beetle_spectators')).toBe(0);
});

test('a flood waits in the flooder’s own connection while others play', async () => {
  const { base } = await capped();
  const { address, player } = await soloGame(base, { seed: 7 });
  const { link } = await knock(base, { v: 1, room: address.room, token: randomKey() });
  const flood = command({ type: 'take-over' });
  for (let i = 0; i < 200_000; i++) link.send(flood);
  expect((await playOut(player)).state.game.winner.turns).toBe(31);
  const refused = await metric(base, 'beetle_refusals_total{code="rate-limited"}');
  expect([refused > 0, refused < 100_000]).toEqual([true, true]);
  link.terminate();
});

test('one link cannot be let in many times over', async () => {
  const { base } = await capped();
  const auth = { v: 1, room: (await hostRoom(base)).room };
  const { link } = await knock(base, { v: 2 });
  link._socket.cork();
  for (let i = 0; i < 50; i++) link.send(`40${JSON.stringify(auth)}`);
  link._socket.uncork();
  await once(link, 'close');
  await vi.waitFor(async () => expect(await metric(base, 'beetle_rooms_live')).toBe(0), SOON);
});

test('pages may load and contact nothing but this server', async () => {
  const { base, port } = await running();
  const policy = (await fetch(base)).headers.get('content-security-policy');
  expect(policy).toMatch(/^default-src 'none';script-src 'self';style-src 'self';/);
  const sources = new Set(policy.split(';').flatMap((directive) => directive.split(' ').slice(1)));
  const own = [
    "'none'",
    "'self'",
    'data:',
    'blob:',
    `ws://127.0.0.1:${port}`,
    `wss://127.0.0.1:${port}`,
  ];
  expect(sources).toEqual(new Set(own));
});

/** As `hostRoom`, at a fraction of what `fetch` costs. */
async function hostCheaply(base, options) {
  const token = randomKey();
  const headers = { 'content-type': 'application/json' };
  const asking = request(`${base}api/rooms`, { method: 'POST', headers });
  asking.end(JSON.stringify({ token, kind: 'table', ...options }));
  const [response] = await once(asking, 'response');
  expect(response.statusCode).toBe(201);
  return { room: (await json(response)).code, token };
}

test('after 10,000 rooms are made and abandoned, rooms, timers and heap are back where they were', async () => {
  const collector = new URL('./support/weigh-heap.js', import.meta.url);
  const server = await running({
    flags: ['--no-rate-limit'],
    env: { NODE_OPTIONS: `--expose-gc --import ${collector}` },
  });
  const { base } = server;
  /** One in five is left in mid-game, with its timer running. */
  const abandon = async (n) => {
    const address = await hostCheaply(base, { timer: 600_000 });
    if (n % 5 !== 0) return;
    const { link } = await knock(base, { v: 1, ...address });
    link.send(command({ type: 'join', name: 'Ann' }));
    link.send(command({ type: 'start' }));
    await new Promise((started) =>
      link.on('message', (data) => data.includes('"started"') && started()),
    );
    link.terminate();
  };
  const settledHeap = async () => {
    const counts = () =>
      Promise.all(
        ['rooms_live', 'timers', 'connections'].map((name) => metric(base, `beetle_${name}`)),
      );
    await vi.waitFor(async () => expect(await counts()).toEqual([0, 0, 0]), SOON);
    // Deleting a room empties the store's journal, a buffer that would be more or less full.
    const { room, token } = await hostRoom(base);
    await httpRooms(base).delete(room, token);
    const from = server.output().length;
    process.kill(server.pid(), 'SIGUSR2');
    return vi.waitFor(() => Number(/heap (\d+)\n/.exec(server.output().slice(from))[1]), SOON);
  };
  await inWaves(1000, abandon);
  const baseline = await settledHeap();
  await inWaves(10_000, abandon);
  // The allowance is 100 bytes a room.
  await vi.waitFor(
    async () => expect((await settledHeap()) - baseline).toBeLessThan(2 ** 20),
    SOON,
  );
});
