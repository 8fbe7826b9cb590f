import { httpRooms } from '@beetle/client';
import { connect, hostRoom, must, playOut, sitDown, until } from '@beetle/client/testing';
import { follow } from '@beetle/client/testing/following';
import { applyCommit, audit, GlibcRandom } from '@beetle/engine';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { backendOn, redisForTest } from '../testing/cluster.ts';
import { closing, roll, serve, startedGame, wireTo } from '../testing/server.ts';

/** Between a node and the real Redis: loses publishes, and fails appends before or after they land. */
function makeUnreliable(store, happens) {
  const [append, watch] = [store.append.bind(store), store.watch.bind(store)];
  store.watch = (room, watcher) =>
    watch(room, {
      entry: (entry) => happens('dropped publish', 15) || watcher.entry(entry),
      head: (seq) => watcher.head(seq),
    });
  store.append = async (writes) => {
    const inPlay = writes.some(({ entry }) => entry.seq > 1);
    if (inPlay && happens('failed write', 4)) throw new Error('Not written.');
    const result = await append(writes);
    if (result.includes('conflict')) happens('conflict', 100);
    if (inPlay && happens('lost answer', 4)) throw new Error('Not answered.');
    return result;
  };
}

test.each([
  ['table', 1, { seed: 42, timer: 150 }, 4],
  ['drive', 2, { pace: 0, timer: 150, rules: 'quick' }, 9],
])(
  'clients of a %s on three unreliable nodes all end where the log does',
  async (kind, seed, options, count) => {
    const [faults, streams] = [{}, {}];
    const happens = (fault, percent) => {
      // From a shared stream, timing would decide whether a rare fault ever strikes.
      streams[fault] ??= new GlibcRandom(seed * 100 + fault.length);
      const struck = streams[fault].next() % 100 < percent;
      if (struck) faults[fault] = (faults[fault] ?? 0) + 1;
      return struck;
    };
    const redis = await redisForTest();
    const bases = [];
    while (bases.length < 3) {
      const backend = await backendOn(redis);
      makeUnreliable(backend.store, happens);
      bases.push((await serve(backend)).base);
    }
    const address = await hostRoom(bases[0], { kind, ...options });
    const at = (index) => ({ ...address, base: bases[index % 3] });
    const host = closing(await connect(address));
    const spectators = await Promise.all(
      [1, 2].map((i) => connect({ ...at(i), token: undefined })),
    );
    const players = [];
    while (players.length < count)
      players.push(await sitDown(at(players.length), `P${players.length}`));
    const everyone = [host, ...spectators, ...players].map(closing);
    const [, ...active] = players;
    const expectAllFollowed = follow(everyone);
    for (const player of active) {
      const send = player.send.bind(player);
      player.send = (command) => {
        const outcome = send(command);
        if (happens('resend', 15)) player.reconnect();
        return outcome;
      };
    }

    await must(host, { type: 'start' });
    await Promise.all([...active, host].map((client) => playOut(client)));

    const { commits } = (await httpRooms(bases[1]).transcript(address.room)).value;
    const state = commits.reduce(applyCommit, null);
    await expectAllFollowed(commits);
    const ids = commits.flatMap((commit) => commit.ids);
    expect([new Set(ids).size, audit(commits).fault]).toEqual([ids.length, null]);
    if (kind === 'table')
      expect([state.game.winner, state.drawn]).toEqual([{ seat: 1, turns: 31 }, 121]);
    expect(Object.keys(faults).sort()).toEqual([
      'conflict',
      'dropped publish',
      'failed write',
      'lost answer',
      'resend',
    ]);
    expect(commits.some(({ events }) => events[0].by === 'timer')).toBe(true);
  },
);

/** Two nodes, of which the second hears no publishes. */
async function pairWithOneDeaf({ checksHeads }) {
  const redis = await redisForTest();
  const [first, second] = [await backendOn(redis), await backendOn(redis)];
  const watch = second.store.watch.bind(second.store);
  second.store.watch = (room, watcher) =>
    watch(room, { entry() {}, head: (seq) => checksHeads && watcher.head(seq) });
  const [near, deaf] = [await serve(first), await serve(second)];
  const game = await startedGame(near.base);
  return { ...game, far: { ...game.address, base: deaf.base, token: game.tokens[1] } };
}

test('a node that is behind catches up before it refuses, and before a snapshot', async () => {
  const { ann, far } = await pairWithOneDeaf({ checksHeads: false });
  const bob = await wireTo(far);
  await ann.ask(roll(1));
  expect(await bob.ask(roll(2))).toMatchObject({ seq: 6 });
  await ann.ask(roll(1, 1));
  expect((await wireTo(far)).all('snapshot')[0].seq).toBe(7);
});

test('a last commit whose publish was lost still arrives', async () => {
  const { host, far } = await pairWithOneDeaf({ checksHeads: true });
  const bob = await wireTo(far);
  await bob.first('presence');
  const ended = await host.ask({ type: 'end' });
  expect(await bob.first('commits')).toEqual([ended]);
});

test('a room deleted at one node is gone at the others', async () => {
  const { address, far } = await pairWithOneDeaf({ checksHeads: true });
  const bob = closing(await connect(far));
  expect((await httpRooms(address.base).delete(address.room, address.token)).ok).toBe(true);
  expect((await until(bob, ({ status }) => status === 'refused')).refusal.code).toBe('no-room');
});

test('a Redis that could lose rolls is warned about if it is allowed, and a full one refuses them whole', async () => {
  const warnings = [];
  const log = pino({}, { write: (line) => warnings.push(...JSON.parse(line).unsafe) });
  const redis = await redisForTest(['--appendfsync', 'everysec', '--maxmemory', '1']);
  const { store } = await backendOn(redis, { log, mayLoseWrites: true });
  expect(warnings).toEqual(['appendfsync is everysec, and must be always']);
  await expect(
    store.append([{ room: 'A', entry: { seq: 1, at: 0, ids: [], events: [], sealed: [] } }]),
  ).rejects.toThrow(/OOM/);
  await expect(store.check()).rejects.toThrow(/OOM/);
  expect(await store.head('A')).toBe(0);
});
