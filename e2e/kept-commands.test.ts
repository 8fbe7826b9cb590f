import { Connection, KeptCommands } from '@beetle/client';
import { connect, hostRoom, must, until } from '@beetle/client/testing';
import { LocalServer } from '@beetle/client/testing/local';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';

class Shelf extends Map {
  remove = (key) => this.delete(key);
  keys = (start) => [...super.keys()].filter((key) => key.startsWith(start));
}

/** A room after some commands, a second host, and a device that opens tabs. */
async function roomAfter(kind, commands) {
  const server = new LocalServer({ rateLimit: false });
  const address = await hostRoom(server, { kind });
  const other = await connect(address);
  await Promise.all(commands.map((command) => must(other, command)));
  onTestFinished(() => other.close());
  const shelf = new Shelf();
  async function openTab() {
    const connection = new Connection(server.transport, address);
    const link = server.links.at(-1);
    const kept = new KeptCommands(connection, shelf, 'kept:', { changed() {}, sent() {} });
    onTestFinished(() => connection.close());
    await until(connection, ({ status }) => status === 'online');
    return {
      kept,
      link,
      connection,
      cut() {
        link.toClient.hold();
        link.drop();
      },
      mend: () => link.toClient.release(),
      /** Resolves to the room's state once this tab has had every answer. */
      async settled() {
        await until(connection, ({ status, pending }) => status === 'online' && !pending.length);
        await must(connection, { type: 'lock', locked: false });
        return connection.view.state;
      },
    };
  }
  /** Gives commands to a tab that is cut off, and closes it. */
  async function leaveUnsent(...commands) {
    const tab = await openTab();
    tab.cut();
    for (const command of commands) void tab.kept.send(command);
    tab.connection.close();
  }
  return { other, shelf, openTab, leaveUnsent };
}

const paperDrive = () =>
  roomAfter('drive', [
    { type: 'add-paper', names: ['Ann', 'Bo', 'Cy', 'Di'] },
    { type: 'start' },
    { type: 'call', seat: 1, game: 1 },
  ]);

const score = (points, seat = 2) => ({ type: 'score', seat, game: 1, points });
const cardOf = (state, seat = 2) => state.results[0].paper.cards[seat];

test('work outlasts its tab, in order, and things of the moment do not', async () => {
  const { shelf, openTab, leaveUnsent } = await paperDrive();
  const lock = { type: 'lock-names', locked: true };
  await leaveUnsent(score(5), score(7), lock, { type: 'configure', title: 'Harvest' });
  const tab = await openTab();
  expect(tab.connection.view.pending).toMatchObject([score(5), score(7), { title: 'Harvest' }]);
  const state = await tab.settled();
  expect([cardOf(state), state.settings.title, state.namesLocked]).toEqual([7, 'Harvest', false]);
  expect(shelf.size).toBe(0);
});

test('one that was stored but never answered is not done twice, by any number of tabs', async () => {
  const { other, shelf, openTab } = await paperDrive();
  const first = await openTab();
  first.link.toClient.hold();
  void first.kept.send({ type: 'add-paper', names: ['Eve'] });
  await until(other, ({ state }) => state.seats.length === 5);
  first.connection.close();
  for (const tab of await Promise.all([openTab(), openTab()])) {
    expect((await tab.settled()).seats).toHaveLength(5);
  }
  expect(shelf.size).toBe(0);
});

test.each([
  [score(5), score(9)],
  [
    { type: 'rename', seat: 2, name: 'Bob' },
    { type: 'rename', seat: 2, name: 'Bobby' },
  ],
  [
    { type: 'configure', title: 'Mine' },
    { type: 'configure', title: 'Theirs' },
  ],
  [
    { type: 'correct-call', game: 1, seat: 2 },
    { type: 'correct-call', game: 1, seat: 3 },
  ],
  [
    { type: 'move', seat: 2, table: 1, swap: 3 },
    { type: 'start', skipMissing: true },
  ],
])('a kept %j waits for its sender after a newer %j', async (mine, theirs) => {
  const { other, openTab, leaveUnsent } = await paperDrive();
  await leaveUnsent(mine);
  await must(other, theirs);
  const { state } = other.view;
  const tab = await openTab();
  expect(await tab.settled()).toEqual(state);
  expect(tab.kept.all).toMatchObject([{ command: mine, overtaken: true }]);
});

test('a tab that stays open holds one back too, and can then insist', async () => {
  const { other, openTab } = await paperDrive();
  const tab = await openTab();
  tab.cut();
  const outcomes = [tab.kept.send(score(5)), tab.kept.send({ type: 'configure', games: 3 })];
  await must(other, score(9));
  await must(other, { type: 'configure', title: 'Another setting' });
  tab.cut();
  tab.mend();
  expect(await Promise.all(outcomes)).toMatchObject([{ code: 'stale' }, { ok: true }]);
  expect(cardOf(await tab.settled())).toBe(9);
  tab.kept.sendAgain(tab.kept.all[0].id);
  expect([cardOf(await tab.settled()), tab.kept.all]).toEqual([5, []]);
});

test('a card typed offline counts over a skip', async () => {
  const { other, openTab, leaveUnsent } = await paperDrive();
  await leaveUnsent(score(5));
  await must(other, { type: 'skip-scores', game: 1 });
  expect(cardOf(await (await openTab()).settled())).toBe(5);
});

test('a late refusal is kept, with what it held, until it is discarded', async () => {
  const { other, openTab, leaveUnsent } = await paperDrive();
  await leaveUnsent(score(5));
  await must(other, { type: 'remove', seat: 2 });
  await (await openTab()).settled();
  const { kept, connection } = await openTab();
  expect(connection.view.pending).toEqual([]);
  expect(kept.all).toMatchObject([{ command: score(5), names: ['Bo'], refusal: { ok: false } }]);
  kept.discard(kept.all[0].id);
  expect(kept.all).toEqual([]);
});

test('a prompt refusal is left to its form, and one of what is already so is no loss', async () => {
  const { other, shelf, openTab, leaveUnsent } = await paperDrive();
  const correction = { type: 'correct-call', game: 1, seat: 2 };
  await leaveUnsent(correction);
  await must(other, correction);
  const tab = await openTab();
  expect(await tab.kept.send(score(99, 3))).toMatchObject({ code: 'bad-score' });
  await tab.settled();
  expect(shelf.size).toBe(0);
});

test.each(['', '{', 'null', '{"id":"x"}', '{"id":"x","names":[],"replaces":{},"command":null}'])(
  'a damaged record %j harms no other',
  async (text) => {
    const { shelf, openTab, leaveUnsent } = await paperDrive();
    shelf.set('kept:x', text);
    await leaveUnsent(score(5));
    expect(cardOf(await (await openTab()).settled())).toBe(5);
  },
);

test('however two tabs are cut off and reloaded, the last name typed stands', async () => {
  const step = fc.tuple(fc.nat(1), fc.constantFrom('type', 'type', 'cut', 'mend', 'reload'));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
      const { shelf, openTab } = await roomAfter('table', [{ type: 'join', name: 'A' }]);
      const tabs = [await openTab(), await openTab()];
      let last = 'A';
      for (const [at, action] of steps) {
        if (action === 'type') {
          last += 'a';
          void tabs[at].kept.send({ type: 'rename', seat: 1, name: last });
        } else if (action === 'reload') {
          tabs[at].connection.close();
          tabs[at] = await openTab();
        } else tabs[at][action]();
      }
      for (const tab of tabs) tab.mend();
      for (const tab of tabs) await tab.settled();
      const { seats } = await tabs[0].settled();
      expect([seats[0].name, shelf.size]).toEqual([last, 0]);
    }),
    { numRuns: 40 },
  );
});

test('a name typed into two tabs that are cut off takes one seat, and another name its own', async () => {
  const { shelf, openTab } = await roomAfter('table', []);
  const tabs = [await openTab(), await openTab()];
  for (const tab of tabs) tab.cut();
  const answers = tabs.map(({ kept }) => kept.send({ type: 'join', name: 'Siân' }));
  answers.push(tabs[1].kept.send({ type: 'join', name: 'Bo' }));
  for (const tab of tabs) tab.mend();
  expect(await Promise.all(answers)).toMatchObject([{ ok: true }, { ok: true }, { ok: true }]);
  expect((await tabs[1].settled()).seats.map(({ name }) => name)).toEqual(['Siân', 'Bo']);
  expect(shelf.size).toBe(0);
});
