import { roll, startedGame } from '@beetle/client/testing/games';
import { LocalServer } from '@beetle/client/testing/local';
import { expect, test, vi } from 'vitest';

const gamesAt = (server, count) =>
  Promise.all(Array.from({ length: count }, () => startedGame(server)));

/** The first player of each game rolls, all in one pass. Resolves with each one's `seq` or refusal. */
async function rollTogether(server, games) {
  server.passes.hold();
  const answers = games.map(({ ann }) => ann.ask(roll(1)));
  expect(server.passes.waiting).toEqual(['pass']);
  server.passes.release();
  return (await Promise.all(answers)).map(({ seq, code }) => seq ?? code);
}

test('one pass stores the rolls of every room with one call', async () => {
  const server = new LocalServer({ uptime: () => 0 });
  const games = await gamesAt(server, 3);
  const append = vi.spyOn(server.store, 'append');
  expect(await rollTogether(server, games)).toEqual([5, 5, 5]);
  expect(append.mock.calls.map(([writes]) => writes.map(({ room }) => room))).toEqual([
    games.map(({ address }) => address.room),
  ]);
});

test('a failed write refuses every room in the pass, and the next pass works', async () => {
  const server = new LocalServer({ uptime: () => 0 });
  const games = await gamesAt(server, 2);
  vi.spyOn(server.store, 'append').mockRejectedValueOnce(new Error('The disk is full.'));
  expect(await rollTogether(server, games)).toEqual(['unavailable', 'unavailable']);
  expect(await rollTogether(server, games)).toEqual([5, 5]);
});

test.each([
  ['deciding', 'ledger', 'has'],
  ['sending', 'audience', 'sendCommit'],
])('a fault in %s for one room harms no other in the pass', async (_, part, method) => {
  const server = new LocalServer();
  const games = [await startedGame(server), await startedGame(server)];
  vi.spyOn(server.rooms.live[0][part], method).mockImplementationOnce(() => {
    throw new Error('A bug.');
  });
  expect(await rollTogether(server, games)).toEqual(['unavailable', 5]);
  expect(server.failures).toMatchObject([{ message: 'A bug.' }]);
});

test('a room that loses a race catches up and decides again, while the others play on', async () => {
  const server = new LocalServer();
  const { store } = server;
  const [behind, other] = await gamesAt(server, 2);
  const entry = { seq: 5, at: Date.now(), ids: [], events: [], sealed: [] };
  await store.append([{ room: behind.address.room, entry }]);
  let finishReading = () => {};
  const slow = new Promise((resolve) => {
    finishReading = resolve;
  });
  vi.spyOn(store, 'head').mockImplementationOnce((room) => slow.then(() => store.head(room)));
  const rolling = behind.ann.ask(roll(1));
  expect(await other.ann.ask(roll(1))).toMatchObject({ seq: 5 });
  expect(await other.bob.ask(roll(2))).toMatchObject({ seq: 6 });
  expect(behind.ann.commits.at(-1).seq).toBe(4);
  finishReading();
  expect(await rolling).toMatchObject({ seq: 6 });
});

test('a room that loses every race gives up, and its command may be sent again', async () => {
  let uptime = 0;
  const server = new LocalServer({ uptime: () => uptime });
  const { ann } = await startedGame(server);
  const append = vi.spyOn(server.store, 'append').mockImplementation(async () => {
    uptime += 500;
    return ['conflict'];
  });
  expect(await ann.ask(roll(1))).toMatchObject({ code: 'unavailable', retry: true });
  expect(append).toHaveBeenCalledTimes(5);
  append.mockRestore();
  expect(await ann.ask(roll(1))).toMatchObject({ seq: 5 });
});

test('a room is looked up while its write is under way, and shows only what is stored', async () => {
  const server = new LocalServer();
  const { ann, address } = await startedGame(server);
  const append = vi.spyOn(server.store, 'append').mockReturnValueOnce(new Promise(() => {}));
  void ann.ask(roll(1));
  await vi.waitUntil(() => append.mock.calls.length > 0);
  expect((await server.rooms.stateOf(address.room)).drawn).toBe(0);
});
