import { setTimeout as sleep } from 'node:timers/promises';
import { hostRoom, sitDown, until } from '@beetle/client/testing';
import { expect, test } from 'vitest';
import { closing, refusalOf, roll, serve, startedGame, wireTo } from '../testing/server.ts';

test.each([
  [{ room: 'AAAAAA' }, 'no-room'],
  [{ v: 2 }, 'bad-version'],
  [{ token: 'short' }, 'bad-token'],
])('a handshake with %j is refused as %s', async (change, code) => {
  const { base, rooms } = await serve();
  const address = await hostRoom(base);
  const error = await refusalOf(address, { auth: { v: 1, room: address.room, ...change } });
  expect(error.data).toEqual({ code, message: expect.any(String) });
  expect(rooms.live.length).toBe(0);
});

test('a message that is no command is answered, and the socket goes on working', async () => {
  const { base } = await serve();
  const { ann } = await startedGame(base);
  const junk = [['command'], ['command', null], ['command', 'roll'], ['roll', {}], ['error', 'x']];
  for (const message of junk) ann.socket.emit(...message);
  expect(await ann.ask(roll(1))).toMatchObject({ seq: 5 });
  expect(ann.all('reply')).toMatchObject(junk.map(() => ({ id: null, code: 'bad-message' })));
});

test('a message over 8 KB ends only its sender’s connection', async () => {
  const { base } = await serve();
  const { ann, bob } = await startedGame(base);
  bob.socket.emit('command', { id: 'big', type: 'join', name: 'x'.repeat(9000) });
  await bob.first('disconnect');
  expect(await ann.ask(roll(1))).toMatchObject({ seq: 5 });
});

test('a client that cannot use WebSocket plays by polling', async () => {
  const { base } = await serve();
  const host = await wireTo(await hostRoom(base), { transports: ['polling'] });
  expect(await host.ask({ type: 'join', name: 'Ann' })).toMatchObject({ seq: 2 });
  expect(host.all('you').at(-1)).toEqual({ seats: [1], host: true });
});

const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;

test('rooms that are made and abandoned leave no room in memory and no timer', async () => {
  const { base, rooms } = await serve();
  const before = timers();
  for (let i = 0; i < 20; i++) await hostRoom(base);
  const games = await Promise.all([1, 2, 3].map(() => startedGame(base, { timer: 60_000 })));
  expect([rooms.live.length, timers() > before]).toEqual([3, true]);
  for (const { host, ann, bob } of games) for (const wire of [host, ann, bob]) wire.close();
  // `vi.waitFor` would count its own two timers.
  const isIdle = () => rooms.live.length === 0 && timers() <= before;
  for (let tries = 0; tries < 200 && !isIdle(); tries++) await sleep(50);
  expect(rooms.live).toEqual([]);
  expect(timers()).toBeLessThanOrEqual(before);
});

test('sixty phones at one address all get back in together', async () => {
  const { base } = await serve();
  const addresses = await Promise.all([1, 2, 3, 4, 5].map(() => hostRoom(base)));
  const seating = Array.from({ length: 60 }, (_, i) => sitDown(addresses[i % 5], `Child ${i}`));
  const phones = (await Promise.all(seating)).map(closing);
  for (const phone of phones) phone.reconnect();
  expect(phones.filter(({ view }) => view.status === 'offline')).toHaveLength(60);
  const views = await Promise.all(
    phones.map((phone) => until(phone, ({ status }) => status !== 'offline')),
  );
  expect(views).toMatchObject(
    phones.map(() => ({ status: 'online', you: { seats: [expect.any(Number)] } })),
  );
});
