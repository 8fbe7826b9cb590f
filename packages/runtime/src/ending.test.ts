import { serviceAt } from '@beetle/client/testing';
import { startedGame, wireTo } from '@beetle/client/testing/games';
import { LocalServer } from '@beetle/client/testing/local';
import { expect, test } from 'vitest';

const ready = (seat) => ({ type: 'ready', seat, on: true });
const secondGame = (wire) =>
  wire.until(() =>
    wire.commits.find(({ events }) => events[0].type === 'started' && events[0].game === 2),
  );

async function endedGame(server = new LocalServer(), options = {}) {
  const room = await startedGame(server, options);
  await room.host.ask({ type: 'end' });
  return room;
}

test('the next game starts once every connected player is ready, and not before', async () => {
  const { host, ann, bob } = await endedGame();
  await ann.ask(ready(1));
  const last = await bob.ask(ready(2));
  expect((await secondGame(host)).seq).toBe(last.seq + 1);
});

test('a player who drops out is waited for only while they might be reloading', async () => {
  const server = new LocalServer();
  const { address, ann, bob, tokens } = await endedGame(server);
  const [{ timers }] = server.rooms.live;
  await ann.ask(ready(1));
  expect(timers.running).toBe(false);
  bob.close();
  await expect.poll(() => timers.running).toBe(true);
  const back = await wireTo({ ...address, token: tokens[1] });
  expect(timers.running).toBe(false);
  back.close();
  await secondGame(ann);
});

test.each(['table', 'drive'])('at a %s, a name is served only with its drawing', async (kind) => {
  const { address, host, ann } = await endedGame(new LocalServer(), { kind, drawing: true });
  const service = serviceAt(address.base);
  const drawing = () => service.drawing(address.room, { game: 1, seat: 1 });
  const name = (typed) => ann.ask({ type: 'name-drawing', seat: 1, game: 1, name: typed });
  const hide = (hidden) => host.ask({ type: 'hide-drawing', seat: 1, game: 1, hidden });
  await name('Rude');
  for (const type of ['start', 'end', 'start', 'end']) await host.ask({ type });
  await name(' Sir Spot ');
  expect((await drawing()).value).toEqual({ parts: [], revision: 2, name: 'Sir Spot' });
  const served = [
    host.commits,
    await service.transcript(address.room),
    await address.base.rooms.stateOf(address.room),
  ];
  expect(JSON.stringify(served)).not.toMatch(/Rude|Spot/);
  await hide(true);
  expect(await drawing()).toMatchObject({ ok: false, code: 'not-found' });
  await hide(false);
  expect((await drawing()).value.name).toBe('Sir Spot');
  await name('');
  expect((await drawing()).value).toEqual({ parts: [], revision: 3 });
});
