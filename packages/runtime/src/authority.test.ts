import { hostRoom } from '@beetle/client/testing';
import { openWire, roll, startedGame, wireTo } from '@beetle/client/testing/games';
import { LocalServer } from '@beetle/client/testing/local';
import { expect, test } from 'vitest';

const headOf = async ({ base, room }) => (await base.service.transcript(room)).value.commits.length;

/** Holds a store's next append back until `release` is called. */
function holdNextAppend(store) {
  const append = store.append.bind(store);
  return new Promise((held) => {
    store.append = (...args) => {
      store.append = append;
      return new Promise((resolve) => held(() => resolve(append(...args))));
    };
  });
}

test('nobody sees a roll before it is stored, even through a snapshot', async () => {
  const server = new LocalServer();
  const { store } = server;
  const { watch, ann, bob } = await startedGame(server);
  const holding = holdNextAppend(store);
  const rolling = ann.ask(roll(1));
  const release = await holding;
  const spectator = openWire(watch);
  for (const wire of [ann, bob]) await wire.ask({ type: 'answered-at-once' });
  const seen = JSON.stringify([ann, bob, spectator].map(({ messages }) => messages));
  release();
  expect(seen).not.toContain('"face"');
  expect((await spectator.first('snapshot')).seq).toBe((await rolling).seq);
});

test('commands that wait together are decided in order into one commit', async () => {
  const server = new LocalServer({ uptime: () => 0 });
  const { store } = server;
  const host = await wireTo(await hostRoom(server));
  const holding = holdNextAppend(store);
  const joining = host.ask({ type: 'join', name: 'Ann' });
  const release = await holding;
  const rest = [{ type: 'start' }, { id: 'twice', ...roll(1) }, { id: 'twice', ...roll(1) }];
  const answers = rest.map((command) => host.ask(command));
  await host.ask({ type: 'answered-at-once' });
  release();
  const [, commit] = await Promise.all([joining, ...answers]);
  expect(commit.events.map(({ type }) => type)).toEqual(['started', 'rolled']);
  await host.ask({ type: 'answered-at-once' });
  expect(host.all('reply').filter(({ id }) => id === 'twice')).toEqual([]);
});

test('a write that was stored but reported as failed counts once', async () => {
  const server = new LocalServer();
  const { store } = server;
  const { ann, bob } = await startedGame(server);
  const append = store.append.bind(store);
  store.append = async (...args) => {
    store.append = append;
    await append(...args);
    throw new Error('The answer was lost.');
  };
  const command = { id: 'once', ...roll(1) };
  expect(await ann.ask(command)).toMatchObject({ code: 'unavailable' });
  expect(await ann.ask(command)).toMatchObject({ seq: 5, ids: ['once'] });
  expect(await bob.ask(roll(2))).toMatchObject({ seq: 6 });
});

test('rolls that must not count are refused and change nothing', async () => {
  const server = new LocalServer();
  const { address, watch, ann, bob } = await startedGame(server);
  const spectator = await wireTo(watch);
  const attempts = [
    [bob, roll(2), 'not-your-turn'],
    [bob, roll(1), 'not-your-seat'],
    [spectator, roll(1), 'spectator'],
    [ann, roll(1, 1), 'stale'],
    [ann, { ...roll(1), n: 'next' }, 'bad-message'],
    [ann, { type: 'win' }, 'bad-message'],
  ];
  for (const [wire, command, code] of attempts) {
    const reply = await wire.ask({ id: 'reused', ...command });
    expect(reply).toEqual({
      id: 'reused',
      ok: false,
      code,
      message: expect.any(String),
      retry: false,
    });
  }
  expect(await headOf(address)).toBe(4);
  expect(await ann.ask({ id: 'reused', ...roll(1) })).toMatchObject({ seq: 5 });
});

test('a repeat is confirmed and not applied; ten taps with ten ids are one roll', async () => {
  const server = new LocalServer();
  const { address, ann } = await startedGame(server);
  const taps = await Promise.all(Array.from({ length: 10 }, () => ann.ask(roll(1))));
  expect(taps.map(({ code }) => code)).toEqual([undefined, ...Array(9).fill('stale')]);
  const [id] = taps[0].ids;
  expect(await ann.ask({ id, ...roll(1) })).toEqual({ id, ok: true });
  expect(await headOf(address)).toBe(5);
});
