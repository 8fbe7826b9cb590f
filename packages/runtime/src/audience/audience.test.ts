import { randomKey } from '@beetle/client';
import { connect, hostRoom, must, playOut, sitDown, until } from '@beetle/client/testing';
import { closing, startedGame, wireTo } from '@beetle/client/testing/games';
import { LocalServer } from '@beetle/client/testing/local';
import { expect, test } from 'vitest';

const idsOf = (seats) => seats.map(({ id }) => id);

test.each(['drive', 'table'])(
  'in a %s, what a client holds changes with its commit',
  async (kind) => {
    const server = new LocalServer();
    const address = await hostRoom(server, { kind });
    const host = closing(await connect(address));
    const guest = { ...address, token: randomKey() };
    const [phone, stock] = [closing(await connect(guest)), await wireTo(guest)];
    const views = [];
    phone.subscribe((view) => views.push(view));

    await must(phone, { type: 'join', name: 'Ann' });
    await stock.first('commits');
    await must(phone, { type: 'join', name: 'Bob' });
    await must(phone, { type: 'leave', seat: 1 });
    await must(phone, { type: 'return', seat: 1 });
    for (const seat of [1, 2]) await must(host, { type: 'remove', seat });
    await until(phone, ({ you }) => you.removed);

    // The phone holds every seat that there is.
    expect(views.map(({ you }) => [you.seats, you.left ?? []])).toEqual(
      views.map(({ state }) => [idsOf(state.seats), idsOf(state.left)]),
    );
    const order = stock.messages.map(({ name }) => name).filter((name) => name !== 'presence');
    expect(order.slice(0, 4)).toEqual(['snapshot', 'you', 'you', 'commits']);
  },
);

test('when a seat moves, both devices are told', async () => {
  const server = new LocalServer();
  const { address, ann } = await startedGame(server);
  const tablet = await wireTo({ ...address, token: randomKey() });
  const code = randomKey();
  await ann.ask({ type: 'offer', seat: 1, code });
  await tablet.ask({ type: 'claim', code });
  await ann.until(() => ann.commits.at(-1).events[0].type === 'handed-over');
  expect([ann, tablet].map((wire) => wire.all('you').at(-1).seats)).toEqual([[], [1]]);
  expect(JSON.stringify([ann.messages, tablet.messages])).not.toContain(code);
});

test('spectators who arrive at any moment get every later commit once, in order', async () => {
  const server = new LocalServer({ rateLimit: false });
  const address = await hostRoom(server, { seed: 999 });
  const host = closing(await connect(address));
  const player = closing(await sitDown(address, 'Ann'));
  for (const name of ['Bob', 'Cy', 'Di']) await must(player, { type: 'join', name });
  const arrivals = [];
  player.subscribe(({ seq }, commits) => {
    if (commits.length && seq % 7 === 0 && seq < 90)
      arrivals.push(wireTo({ ...address, token: undefined }));
  });
  await must(host, { type: 'start' });
  const end = await playOut(player);
  const spectators = await Promise.all(arrivals);
  for (const spectator of spectators) {
    const [{ seq }] = spectator.all('snapshot');
    await spectator.until(() => seq + spectator.commits.length >= end.seq);
    const expected = Array.from({ length: end.seq - seq }, (_, i) => seq + i + 1);
    expect(spectator.commits.map((commit) => commit.seq)).toEqual(expected);
  }
  expect(spectators).toHaveLength(12);
  expect(spectators[0].all('commits').length).toBeLessThan(spectators[0].commits.length);
});
