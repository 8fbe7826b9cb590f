import { httpRooms } from '@beetle/client';
import { expect, test, vi } from 'vitest';
import { AddressLimits } from '../guards/address-limits.ts';
import { roll, serve, startedGame } from '../testing/server.ts';

test('a transcript can be asked for one game', async () => {
  const { base } = await serve();
  const { address, host, ann, bob } = await startedGame(base);
  await ann.ask(roll(1));
  for (const type of ['end', 'start']) await host.ask({ type });
  await bob.ask({ ...roll(2), game: 2 });
  const ask = (query) => fetch(`${base}api/rooms/${address.room}/transcript?${query}`);
  const { commits } = await (await ask('game=2')).json();
  expect(commits.map(({ seq, events }) => [seq, events[0].type])).toEqual([
    [1, 'created'],
    [2, 'joined'],
    [3, 'joined'],
    [7, 'started'],
    [8, 'rolled'],
  ]);
  const refused = await Promise.all(
    ['game=3', 'game=two', 'game=1&after=2', 'from=1&after=2', 'until=-1', 'brief=0'].map(ask),
  );
  expect(refused.map(({ status }) => status)).toEqual([404, 400, 400, 400, 400, 400]);
});

test('equal answers are built once, with or without compression, and never go stale', async () => {
  const { base, store } = await serve();
  const { address, host, ann } = await startedGame(base);
  await ann.ask(roll(1));
  await host.ask({ type: 'end' });
  const read = vi.spyOn(store, 'read');
  const ask = async (encoding) => {
    const url = `${base}api/rooms/${address.room}/transcript?game=1`;
    const response = await fetch(url, { headers: { 'accept-encoding': encoding } });
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    return response.text();
  };
  const answers = await Promise.all(['gzip', 'identity', 'gzip'].map(ask));
  expect([new Set([...answers, await ask('gzip')]).size, read.mock.calls.length]).toEqual([1, 1]);
  await ann.ask({ type: 'rename', seat: 1, name: 'Annie' });
  expect(await ask('gzip')).toContain('Annie');
  await fetch(`${base}api/rooms/${address.room}/delete`, {
    method: 'POST',
    body: JSON.stringify({ token: address.token }),
  });
  expect(await ask('identity')).toContain('no-room');
});

test('a room that is deleted while its transcript is read has gone, and is not called damaged', async () => {
  const { base, store } = await serve();
  const { address } = await startedGame(base);
  const read = store.read.bind(store);
  vi.spyOn(store, 'read').mockImplementationOnce(async function* (room, seq) {
    await store.remove(room);
    yield* read(room, seq);
  });
  const response = await fetch(`${base}api/rooms/${address.room}/transcript`);
  expect([response.status, (await response.json()).code]).toEqual([404, 'no-room']);
});

test('an address may fetch a whole drive for every phone of a hall, but not without end', () => {
  const limits = new AddressLimits({ rateLimit: true, trustProxy: 0 });
  const allowed = (may) => Array.from({ length: 1000 }, may).filter(Boolean).length;
  expect(allowed(() => limits.mayDownload('hall', 2 * 2 ** 20))).toBeGreaterThan(200);
  expect(allowed(() => limits.mayBuild('hall', 100 * 2 ** 20))).toBe(2);
  expect(limits.mayDownload('hall', 100 * 2 ** 20)).toBe(false);
  expect(limits.mayBuild('another', 999 * 2 ** 20)).toBe(true);
});

test('the client leaves out of a query what is undefined', async () => {
  const { base } = await serve();
  const { room } = (await startedGame(base)).address;
  const rooms = httpRooms(base);
  expect(await rooms.transcript(room, { game: 1, after: undefined })).toMatchObject({ ok: true });
  expect(await rooms.drawing(room, { game: 1, seat: 1, after: undefined })).toMatchObject({
    ok: true,
  });
});
