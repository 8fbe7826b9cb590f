import { describe, expect, test } from 'vitest';
import { backendOn, redisForTest } from '../testing/cluster.ts';
import { openStore, scratchFolder, serve, startedGame, wireTo } from '../testing/server.ts';

const line = (x) => [{ colour: 1, points: [x, 0, 1000, 777] }];
const draw = (seat, strokes, game = 1) => ({
  type: 'draw',
  seat,
  game,
  part: 'body',
  index: 0,
  strokes,
});
const drawn = (strokes) => [{ part: 'body', index: 0, strokes }];

async function partsAt(base, { room }, path) {
  const response = await fetch(`${base}api/rooms/${room}/drawings/${path}`);
  return response.ok ? (await response.json()).parts : response.status;
}

const BACKENDS = {
  async SQLite() {
    const folder = scratchFolder();
    return () => ({ store: openStore(folder) });
  },
  async Redis() {
    const redis = await redisForTest();
    return () => backendOn(redis);
  },
};

describe.each(Object.keys(BACKENDS))('on %s', (name) => {
  test('a drawing is stored with its room, and is in nothing else that is sent', async () => {
    const backend = await BACKENDS[name]();
    const first = await serve(await backend());
    const { address, watch, host, ann } = await startedGame(first.base, { headStart: true });
    await ann.ask(draw(1, line(1)));
    await host.ask({ type: 'end' });
    await ann.ask(draw(1, line(2)));
    await host.ask({ type: 'start' });
    await ann.ask(draw(1, line(3), 2));
    const transcript = await (
      await fetch(`${first.base}api/rooms/${address.room}/transcript`)
    ).text();
    expect(JSON.stringify([ann.messages, (await wireTo(watch)).messages, transcript])).not.toMatch(
      /strokes|points/,
    );
    await first.close();

    const { base } = await serve(await backend());
    const paths = ['1/1', '2/1', '1/2', '3/1', '0/1', '1/9', '1/x'];
    expect(await Promise.all(paths.map((path) => partsAt(base, address, path)))).toEqual([
      drawn(line(2)),
      drawn(line(3)),
      [],
      404,
      404,
      404,
      400,
    ]);
  });

  test('one that is changed games later is served, with its revision, also after a restart', async () => {
    const backend = await BACKENDS[name]();
    const first = await serve(await backend());
    const { address, host, ann } = await startedGame(first.base, { headStart: true });
    for (const x of [1, 2, 3, 4]) {
      await ann.ask(draw(1, line(x)));
      expect(await partsAt(first.base, address, `1/1?after=${x - 1}`)).toEqual(drawn(line(x)));
      expect(await partsAt(first.base, address, `1/1?after=${x}`)).toEqual([]);
      for (const type of ['end', 'start']) await host.ask({ type });
    }
    await first.close();

    const { base } = await serve(await backend());
    const paths = ['1/1?after=3', '1/1?after=4', '4/1'];
    const served = await Promise.all(paths.map((path) => partsAt(base, address, path)));
    expect(served).toEqual([drawn(line(4)), [], []]);
  });
});

test('a drawing is replaced, rubbed out, hidden and removed with its seat', async () => {
  const { base } = await serve();
  const { address, host, ann } = await startedGame(base, { headStart: true });
  const at = (query = '') => partsAt(base, address, `1/1${query}`);
  await ann.ask(draw(1, line(1)));
  expect([await at(), await at('?after=1')]).toEqual([drawn(line(1)), []]);
  await ann.ask(draw(1, []));
  expect([await at(), await at('?after=1')]).toEqual([[], drawn([])]);
  await ann.ask(draw(1, line(2)));
  const steps = [
    [{ type: 'hide-drawing', seat: 1, game: 1, hidden: true }, 404],
    [{ type: 'hide-drawing', seat: 1, game: 1, hidden: false }, drawn(line(2))],
    [{ type: 'remove', seat: 1 }, 404],
    [{ type: 'restore', seat: 1 }, drawn(line(2))],
  ];
  for (const [command, expected] of steps) {
    await host.ask(command);
    expect(await at()).toEqual(expected);
  }
});

test('a drawing goes with its beetle through a hand-back', async () => {
  const { base } = await serve();
  const { address, host, bob } = await startedGame(base, { headStart: true });
  await bob.ask(draw(2, line(2)));
  await host.ask({ type: 'end' });
  await host.ask({ type: 'hand-back', seat: 1, to: 2 });
  expect(await partsAt(base, address, '1/1')).toEqual(drawn(line(2)));
  await bob.ask(draw(1, line(3)));
  expect(await partsAt(base, address, '1/2?first=true')).toEqual(drawn(line(3)));
  expect(await partsAt(base, address, '1/1?first=true')).toEqual([]);
});

test.each([
  [[{ colour: 12, points: [1, 2] }], 'colour'],
  [[{ colour: 0, points: [1, 2, 3] }], 'pairs'],
  [[{ colour: 0, points: [] }], 'pairs'],
  [[{ colour: 0, points: [1, 1001] }], '0 to 1000'],
  [[{ colour: 0, points: [1.5, 2] }], 'whole number'],
  [[{ colour: 0, points: ['<svg>', 2] }], 'whole number'],
  [Array(65).fill({ colour: 0, points: [1, 2] }), 'at most 64'],
  [[{ colour: 0, points: Array(1202).fill(1) }], 'at most 600 points'],
])('bad strokes (%#) are refused with the cause', async (strokes, cause) => {
  const { ann } = await startedGame((await serve()).base, { headStart: true });
  expect(await ann.ask(draw(1, strokes))).toMatchObject({
    code: 'bad-message',
    message: expect.stringContaining(cause),
  });
});

test('a reaction reaches the other nodes of a cluster, and each screen once', async () => {
  const redis = await redisForTest();
  const [one, two] = [await serve(await backendOn(redis)), await serve(await backendOn(redis))];
  const { watch, ann, bob } = await startedGame(one.base);
  const far = await wireTo({ ...watch, base: two.base });
  await far.first('presence', ({ online }) => online.length === 2);
  ann.react({ seat: 1, reaction: 'cheer' });
  await far.first('reactions');
  far.react({ seat: null, reaction: 'groan' });
  for (const wire of [far, bob]) {
    await wire.until(() => wire.all('reactions').length === 2);
    expect(wire.all('reactions').flat()).toEqual([
      { seat: 1, reaction: 'cheer' },
      { seat: null, reaction: 'groan' },
    ]);
  }
});
