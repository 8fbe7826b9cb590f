import { expect, test, vi } from 'vitest';
import { backendOn, redisForTest } from '../testing/cluster.ts';
import { roll, serve, startedGame } from '../testing/server.ts';

const FORMS = ['', 'game=1', 'after=1&until=5', 'from=2&until=6', 'until=3&brief=true'].map(
  (query) => `transcript?${query}`,
);

/** Every file of a room, compressed and not. */
const filesOf = (base, room) =>
  Promise.all(
    [...FORMS, 'results.csv'].flatMap((path) =>
      ['gzip', 'identity'].map(async (encoding) => {
        const headers = { 'accept-encoding': encoding };
        const response = await fetch(`${base}api/rooms/${room}/${path}`, { headers });
        expect([response.status, response.headers.get('cache-control')]).toEqual([200, 'no-store']);
        return response.text();
      }),
    ),
  );

async function oneServer() {
  const server = await serve();
  return [server, server];
}

async function twoNodes() {
  const redis = await redisForTest();
  return [await serve(await backendOn(redis)), await serve(await backendOn(redis))];
}

test.each([
  ['one server', oneServer],
  ['another node', twoNodes],
])('an answer that %s has kept is not served once a name in it has gone', async (_, start) => {
  const [writer, reader] = await start();
  const { address, host } = await startedGame(writer.base, { kind: 'drive' });
  for (const type of ['end', 'start', 'end']) await host.ask({ type });
  const files = () => filesOf(reader.base, address.room);
  for (const file of await files()) expect(file).toMatch(/\bAnn\b/);
  await host.ask({ type: 'rename', seat: 1, name: 'Nan N' });
  for (const file of await files()) expect(file).not.toMatch(/\bAnn\b/);
  for (const file of await files()) expect(file).toContain('Nan N');
  await host.ask({ type: 'remove', seat: 1 });
  for (const file of await files()) expect(file).not.toContain('Nan N');
});

test('play that changes no name leaves a kept answer in use', async () => {
  const { base, store } = await serve();
  const { address, ann } = await startedGame(base);
  const ask = () => fetch(`${base}api/rooms/${address.room}/transcript?until=4`);
  await ask();
  await ann.ask(roll(1));
  const read = vi.spyOn(store, 'read');
  expect((await ask()).status).toBe(200);
  expect(read).not.toHaveBeenCalled();
});
