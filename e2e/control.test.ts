import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { connect, hostRoom, must, until } from '@beetle/client/testing';
import { CHURCH } from '@beetle/engine/testing';
import { startRedis } from '@beetle/server/testing/redis';
import { routesOf } from '@beetle/server/testing/routes';
import { expect, onTestFinished, test, vi } from 'vitest';
import { controlled } from './support/control.ts';
import { opener } from './support/opener.ts';
import { beetle, expectOneLine } from './support/program.ts';
import { closing, folder, running, soloGame } from './support/running.ts';
import { PROGRAM } from './support/server.ts';

const TOKEN = 'a-browser-that-had-forgotten';
const eventually = (check) => vi.waitFor(check, 40_000);
const json = async (answer) => (await answer).json();

async function start(options = {}) {
  const server = await controlled(options);
  onTestFinished(server.stop);
  return server;
}

async function redisFlags() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  return ['--redis', redis.url];
}

async function openTunnel(server) {
  await server.ask('tunnel/start', {});
  const { url } = await eventually(async () => {
    const { tunnel } = await json(server.ask('status'));
    expect(tunnel.status).toBe('on');
    return tunnel;
  });
  return { url, door: `http://127.0.0.1:${/\d+/.exec(url)}/` };
}

const statusAt = async (base, key, headers = {}) =>
  (
    await fetch(`${base}api/control/status`, {
      headers: { ...headers, authorization: `Bearer ${key}` },
    })
  ).status;

test.each([
  ['SQLite', () => []],
  ['Redis', redisFlags],
])('on %s, rooms are listed, hosted, exported and deleted', async (_, flags) => {
  const { base, ask } = await start({ flags: await flags() });
  const { address, player } = await soloGame(base, { seed: 1 });
  const drive = await hostRoom(base, { kind: 'drive', title: 'Tŷ Coch', rules: CHURCH });
  const first = await json(ask('rooms?limit=1'));
  const second = await json(ask(`rooms?limit=1&after=${first.next}`));
  const measured = { lastMove: expect.closeTo(Date.now(), -6), bytes: expect.any(Number) };
  expect([...first.rooms, ...second.rooms, second.next]).toEqual([
    {
      code: drive.room,
      kind: 'drive',
      title: 'Tŷ Coch',
      creature: 'own',
      name: 'Church',
      phase: 'lobby',
      seatCount: 0,
      ...measured,
    },
    { code: address.room, kind: 'table', title: '', phase: 'playing', seatCount: 1, ...measured },
    null,
  ]);
  await must(player, { type: 'roll', seat: 1, game: 1, n: 0 });
  expect((await json(ask('rooms'))).rooms[0].code).toBe(address.room);

  const page = closing(await connect({ ...address, token: TOKEN }));
  const twice = [1, 2].map(() => ask(`rooms/${address.room}/host`, { token: TOKEN }));
  expect((await Promise.all(twice)).map(({ status }) => status)).toEqual([200, 200]);
  await until(page, ({ you }) => you.host);
  expect([page.view.you.standIn, player.view.you.host]).toEqual([undefined, true]);
  await must(page, { type: 'sole-host' });
  const file = join(folder(), 'room.json');
  writeFileSync(file, await (await ask(`rooms/${address.room}/export`)).text());
  expect((await beetle(['verify', file])).code).toBe(0);

  expect(await json(ask(`rooms/${address.room}/delete`, {}))).toEqual({ code: address.room });
  await until(player, ({ refusal }) => refusal?.code === 'no-room');
  expect((await json(ask('rooms'))).rooms.map(({ code }) => code)).toEqual([drive.room]);
  for (const [status, ...request] of [
    [404, `rooms/${address.room}/delete`, {}],
    [404, `rooms/${address.room}/host`, { token: TOKEN }],
    [404, 'rooms/what/export'],
    [400, `rooms/${drive.room}/host`, { token: 'short' }],
    [400, 'rooms?limit=101'],
    [400, 'rooms?after=yesterday'],
  ]) {
    expect((await ask(...request)).status, request[0]).toBe(status);
  }
});

test('no guest, on the wifi or through the tunnel, can use any route, or lock the owner out', async () => {
  const server = await start({ flags: ['--host-password', 'marrow'] });
  const { code } = await json(server.ask('rooms', { kind: 'table', token: TOKEN }));
  const { door, url } = await openTunnel(server);
  const routes = routesOf(join(dirname(PROGRAM), 'web')).filter((route) =>
    route.includes('/api/control/'),
  );
  expect(routes.length).toBeGreaterThanOrEqual(10);
  for (const base of [server.base, door]) {
    const tryAll = (headers) =>
      Promise.all(
        routes.map(async (route) => {
          const [method, path] = route.replace(':code', code).split(' /');
          return (await fetch(`${base}${path}?key=${server.key}`, { method, headers })).status;
        }),
      );
    expect(new Set(await tryAll({}))).toEqual(new Set([401]));
    const guesses = [
      ...(await tryAll({ authorization: `Bearer ${TOKEN}` })),
      await statusAt(base, 'marrow'),
    ];
    expect(guesses.filter((status) => status !== 429)).toEqual(Array(10).fill(401));
    expect(await statusAt(base, server.key)).toBe(200);
  }
  expect(await statusAt(door, 'guess', { 'x-test-guest': '203.0.113.9' })).toBe(401);
  expect(await statusAt(server.base, server.key, { origin: 'https://other.test' })).toBe(403);
  expect(await json(server.ask('status'))).toMatchObject({ roomCount: 1, tunnel: { url } });
  expect(server.output()).not.toContain(server.key);

  expect(await json(server.ask('tunnel/stop', {}))).toEqual({ status: 'off', url: null });
  expect(await json(fetch(`${server.base}api/site`))).toEqual({ shareUrl: null });
  await eventually(() => expect(fetch(door)).rejects.toThrow());
});

test('a short key is not given away by guessing, at the metrics either, and still works at this computer', async () => {
  const { base } = await running({ env: { BEETLE_CONTROL_KEY: 'short' } });
  const proxied = { 'x-forwarded-for': '203.0.113.1' };
  for (let n = 0; n <= 10; n++)
    await fetch(`${base}metrics`, { headers: { ...proxied, authorization: `Bearer ${n}` } });
  expect([await statusAt(base, 'short', proxied), await statusAt(base, 'short')]).toEqual([
    429, 200,
  ]);
});

test.runIf(process.platform === 'linux')(
  'the key in the browser’s command line is no use to anyone else',
  async () => {
    const browser = opener(folder());
    const { base } = await start({ flags: ['--open'], env: { BROWSER: browser.program } });
    const [, shown] = await eventually(() => browser.opened()[0].split('#key='));
    expect(await statusAt(base, shown)).toBe(200);
    expect(await statusAt(base, shown, { 'x-forwarded-for': '203.0.113.1' })).toBe(401);
    // Only root can play another user.
    if (process.getuid() !== 0) return;
    const script = `process.setuid(65534);
    fetch('${base}api/control/status', { headers: { authorization: 'Bearer ${shown}' } }).then((r) => console.log(r.status))`;
    expect(spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' }).stdout).toBe('401\n');
  },
);

test('a tunnel that cannot be had says why', async () => {
  const missing = await start({ env: { BEETLE_CLOUDFLARED: join(folder(), 'none') } });
  const proxied = await start({ flags: ['--trust-proxy', '1'] });
  expect((await json(missing.ask('tunnel/start', {}))).status).toBe('missing');
  expect((await json(proxied.ask('tunnel/start', {}))).status).toBe('unavailable');
});

test('a downloaded backup restores and leaves no copy behind, and stopping is tidy', async () => {
  const server = await start();
  const { address } = await soloGame(server.base);
  const data = folder();
  const [backup, dropped] = await Promise.all([server.ask('backup'), server.ask('backup')]);
  writeFileSync(join(data, 'beetle.db'), Buffer.from(await backup.arrayBuffer()));
  await dropped.body.cancel();
  await eventually(() => expect(readdirSync(join(server.data, 'outgoing'))).toEqual([]));
  const restored = await start({ data });
  expect((await json(restored.ask('rooms'))).rooms).toMatchObject([
    { code: address.room, phase: 'playing' },
  ]);

  expect((await server.ask('stop', {})).status).toBe(200);
  await eventually(() => expect(server.isRunning()).toBe(false));
  expect(await server.kill()).toBe(0);
});

test('beetle rooms lists every page, and deletes', async () => {
  const server = await start({ flags: ['--no-rate-limit'] });
  const rooms = (args = [], env = {}) => beetle(['rooms', ...args, '--data', server.data], { env });
  expect(JSON.parse((await rooms(['--json'])).stdout)).toEqual({ rooms: [], next: null });
  await Promise.all(Array.from({ length: 120 }, () => hostRoom(server.base)));
  const { room } = await hostRoom(server.base, { kind: 'drive', title: 'Tŷ “Coch”' });
  const listed = JSON.parse((await rooms(['--json'])).stdout).rooms;
  expect(new Set(listed.map(({ code }) => code)).size).toBe(121);
  expect((await rooms()).stdout).toMatch(
    new RegExp(`^${room} +drive +lobby +0 +[\\d-]+ [\\d:]+ +[\\d,]+ +Tŷ “Coch”$`, 'm'),
  );

  expect((await rooms(['delete', room.toLowerCase()])).stdout).toBe(`Deleted room ${room}.\n`);
  expectOneLine(await rooms(['delete', room]), 1, 'No room has that code');
  expectOneLine(await rooms(['delete', '\u001b[2J']), 2, '"\ufffd[2J" is not a room’s code');
  expectOneLine(await rooms([], { BEETLE_CONTROL_KEY: 'another' }), 1, 'another control key');
  await server.kill();
  expectOneLine(await rooms(), 1, 'No server is running');
});
