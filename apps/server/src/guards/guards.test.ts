import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { httpRooms, randomKey } from '@beetle/client';
import { hostRoom } from '@beetle/client/testing';
import { SERVER_REFUSALS } from '@beetle/protocol';
import { COMMAND_BURST, DISK_FLOOR_BYTES } from '@beetle/runtime';
import { expect, test, vi } from 'vitest';
import { refusalOf, roll, serve, startedGame, wireTo } from '../testing/server.ts';
import { AddressLimits, LOOK_UPS, NEW_ROOMS, WRONG_CODES } from './address-limits.ts';

const times = (count, make) => Promise.all(Array.from({ length: count }, make));

test.each([
  [true, 'rate-limited'],
  [false, 'not-your-turn'],
])('with limits %s, a flood ends in %s and others play on', async (rateLimit, code) => {
  const { base } = await serve({ rateLimit });
  const { ann, bob } = await startedGame(base);
  const replies = await times(COMMAND_BURST * 3, () => bob.ask(roll(2)));
  expect(new Set(replies.map((reply) => reply.code))).toEqual(new Set(['not-your-turn', code]));
  expect(await ann.ask(roll(1))).toMatchObject({ seq: 5 });
});

test('an address that guesses codes learns nothing more, but its players get back in', async () => {
  const { base } = await serve();
  const { address, watch, tokens } = await startedGame(base);
  await times(WRONG_CODES.points + 1, () => httpRooms(base).find('AAAAAA'));
  expect((await httpRooms(base).find(address.room)).ok).toBe(true);
  const guesses = await times(WRONG_CODES.points, (_, n) =>
    httpRooms(base).find(String(100_000 + n)),
  );
  expect(guesses.filter(({ code }) => code === 'no-room')).toHaveLength(WRONG_CODES.points - 1);
  expect((await httpRooms(base).find(address.room)).code).toBe('rate-limited');
  expect((await refusalOf(watch)).data.code).toBe('rate-limited');
  expect((await wireTo({ ...address, token: tokens[0] })).all('you')[0].seats).toEqual([1]);
  expect((await httpRooms(base).delete(address.room, address.token)).ok).toBe(true);
});

test('an address can open only so many rooms', async () => {
  const { base } = await serve();
  const open = () => httpRooms(base).open({ token: randomKey(), kind: 'table' });
  const answers = await times(NEW_ROOMS.points + 1, open);
  expect(answers.filter(({ ok }) => !ok)).toMatchObject([{ code: 'rate-limited' }]);
});

test('a socket is let in from our own pages and from no others', async () => {
  const { base } = await serve({ publicUrl: 'https://beetle.test/play/' });
  const address = await hostRoom(base);
  const from = (origin) => ({ extraHeaders: { origin } });
  for (const origin of [new URL(base).origin, 'https://beetle.test']) {
    expect((await wireTo(address, from(origin))).all('snapshot')).toHaveLength(1);
  }
  for (const origin of ['https://other.test', 'http://127.0.0.1:1', 'null']) {
    expect((await refusalOf(address, from(origin))).message).toBe('websocket error');
  }
});

test.each([
  ['polling', {}, 403],
  ['websocket', { connection: 'upgrade', upgrade: 'websocket' }, 400],
])('another site’s page is refused %s in words', async (transport, upgrade, status) => {
  const { base } = await serve();
  const url = `${base}socket.io/?EIO=4&transport=${transport}`;
  const headers = { ...upgrade, origin: 'https://other.test' };
  const response = await new Promise((got) => get(url, { headers }, got));
  expect([response.statusCode, await text(response)]).toEqual([
    status,
    expect.stringContaining(SERVER_REFUSALS['bad-origin']),
  ]);
});

test('a disk that is nearly full takes no new room', async () => {
  const { base, store } = await serve();
  vi.spyOn(store, 'freeBytes').mockReturnValue(DISK_FLOOR_BYTES - 1);
  expect((await httpRooms(base).open({ token: randomKey(), kind: 'table' })).code).toBe('low-disk');
});

test('an IPv6 network is one address, and so is an IPv4 address however it is written', () => {
  const limits = new AddressLimits({ rateLimit: true, trustProxy: 0 });
  const count = (...all) =>
    new Set(
      all.map((remoteAddress) => limits.addressOf({ headers: {}, socket: { remoteAddress } })),
    ).size;
  expect(count('2001:db8:0:1::1', '2001:DB8::1:ffff:0:0:2')).toBe(1);
  expect(count('2001:db8:0:1::1', '2001:db8:0:2::1')).toBe(2);
  expect(count('::ffff:192.0.2.1', '192.0.2.1', '::ffff:192.0.2.2')).toBe(2);
});

test('an address has few look-ups under way, and only so many waiting', async () => {
  const limits = new AddressLimits({ rateLimit: true, trustProxy: 0 });
  const stuck = vi.fn(() => new Promise(() => {}));
  for (let n = 0; n < LOOK_UPS.waiting; n++) void limits.inTurn('greedy', stuck);
  expect(limits.inTurn('greedy', stuck)).toBeNull();
  expect(await limits.inTurn('another', async () => 'found')).toBe('found');
  expect(stuck).toHaveBeenCalledTimes(LOOK_UPS.atOnce);
});
