// What programs written for version 1 rely on. Add to these lists; never change or remove an entry.
import { COMMAND_TYPES } from '@beetle/protocol';
import { expect, test } from 'vitest';
import { running } from '../support/running.ts';
import { FLAGS, ROOMS } from './evening.ts';
import { ROOMS_1_1 } from './evening-1.1.ts';
import { ROOMS_1_2 } from './evening-1.2.ts';
import {
  arrive,
  enter,
  eventsIn,
  is,
  open,
  play,
  post,
  random,
  transcriptOf,
} from './stock-client.ts';

const EVENT_FIELDS = {
  created: 'kind seed commitment',
  joined: 'seat name',
  renamed: 'seat name',
  left: 'seat',
  returned: 'seat',
  removed: 'seat',
  reordered: 'order',
  locked: 'locked',
  'auto-set': 'seat on',
  offered: 'seat host',
  'handed-over': 'seat host',
  'host-changed': 'seat',
  configured: 'settings',
  started: 'game order rules parts everyoneFinishes commitment',
  rolled: 'seat face part',
  paused: 'paused',
  won: 'seat turns',
  placed: 'seat place turns',
  ended: 'game secret',
  'roll-off': 'table for seats faces',
  seated: 'tables',
  thrown: 'seat faces held',
  revealed: 'game secret',
  restored: 'seat name left',
  'names-locked': 'locked',
  'look-chosen': 'seat look',
  drew: 'seat game part index',
  voted: 'seat game for',
  'drawing-hidden': 'seat game hidden',
  'kept-together': 'seats on',
  'team-set': 'seats team',
  'team-split': 'groups',
  'paper-set': 'seat paper',
  scored: 'seat game points',
  totalled: 'seat game points',
  'scorer-dismissed': 'scorer',
  'call-corrected': 'game seat',
  'award-shown': 'award',
  'award-given': 'title seats',
  held: 'seat held',
  passed: 'seat',
  wrote: 'seat row points by',
  'write-undone': 'entry',
  'row-named': 'row label',
  'pad-cleared': 'type',
  'pad-swapped': 'type',
  shaken: 'seat count',
  lifted: 'cups',
  'drawing-named': 'seat game',
  'at-pad': 'seat on',
  'drawing-finished': 'seat on',
  readied: 'seat on',
  'seed-set': 'seed',
  advanced: 'stage',
};

const problem = (code) => ({ code, message: expect.any(String) });

test('every command is accepted, and every event has its fields', async () => {
  const { base } = await running({ flags: FLAGS });
  const plays = Object.values({ ...ROOMS, ...ROOMS_1_1, ...ROOMS_1_2 });
  const rooms = await Promise.all(plays.map((playRoom) => playRoom(base)));
  // The same rooms are each release's fixtures, so those lack no command. `play` sends the rolls.
  const accepted = rooms.flatMap(({ clients }) => clients.flatMap((client) => client.accepted));
  expect(new Set([...accepted, 'roll'])).toEqual(new Set(COMMAND_TYPES));
  const logs = await Promise.all(rooms.map(({ code }) => transcriptOf(base, code)));
  const events = eventsIn(logs.flatMap(({ commits }) => commits));
  for (const [type, fields] of Object.entries(EVENT_FIELDS)) {
    const keys = events.filter(is(type)).map(Object.keys);
    expect(keys, type).not.toEqual([]);
    for (const each of keys) expect(each, type).toEqual(expect.arrayContaining(fields.split(' ')));
  }
});

test('a spectator gets a snapshot, then the log without gaps, and the known winner', async () => {
  const { base } = await running({ flags: FLAGS });
  const room = await open(base, { kind: 'table', seed: 42 });
  for (const name of ['Ann', 'Bob', 'Cy', 'Di']) await arrive(room, name);
  expect(room.clients.map(({ you }) => you)).toMatchObject([
    { seats: [], host: true },
    ...[1, 2, 3, 4].map((seat) => ({ seats: [seat], host: false })),
  ]);
  const spectator = await enter(base, room.code);
  const seats = ['Ann', 'Bob', 'Cy', 'Di'].map((name, index) => ({ id: index + 1, name }));
  expect(spectator.snapshot).toMatchObject({ seq: 5, state: { phase: 'lobby', seats } });
  const heard = [];
  spectator.socket.on('commits', (commits) => heard.push(...commits));
  await room.clients[0].must({ type: 'start' });
  await play(room);
  const { format, commits } = await transcriptOf(base, room.code);
  await expect.poll(() => heard, { timeout: 20_000 }).toEqual(commits.slice(5));
  expect(format).toBe(3);
  expect(commits.map(({ seq }) => seq)).toEqual(commits.map((_, index) => index + 1));
  expect(eventsIn(heard).filter(is('won'))).toMatchObject([{ seat: 1, turns: 31 }]);
});

test('repeats and refusals are answered in their forms', async () => {
  const { base } = await running();
  const room = await open(base, { kind: 'table' });
  const ann = await arrive(room, 'Ann', 'Bob');
  const start = { id: 'once', type: 'start' };
  const refusal = (code) => ({ id: expect.any(String), ok: false, retry: false, ...problem(code) });
  expect(await ann.send(start)).toMatchObject(refusal('not-host'));
  expect(await room.clients[0].send(start)).toMatchObject({ seq: 4, ids: ['once'] });
  expect(await room.clients[0].send(start)).toMatchObject({ id: 'once', ok: true });
  const roll = { type: 'roll', seat: 2, game: 1, n: 0 };
  expect(await ann.send(roll)).toMatchObject(refusal('not-your-turn'));
  expect(await ann.send({ ...roll, n: 1 })).toMatchObject(refusal('stale'));
  expect(await ann.send({ ...roll, n: 'one' })).toMatchObject(refusal('bad-message'));
  expect(await room.clients[0].send(roll)).toMatchObject(refusal('not-your-seat'));
  expect(await (await enter(base, room.code)).send(roll)).toMatchObject(refusal('spectator'));
  await expect(enter(base, 'AAAAAA')).rejects.toMatchObject({ data: problem('no-room') });
});

test('a reaction is passed on outside the log, and one game of a transcript is served', async () => {
  const { base } = await running({ flags: FLAGS });
  const { code, clients } = await ROOMS_1_1['paper-finished'](base);
  const heard = new Promise((resolve) => clients[0].socket.once('reactions', resolve));
  clients[1].socket.emit('react', { seat: 1, reaction: 'cheer' });
  expect(await heard).toMatchObject([{ seat: 1, reaction: 'cheer' }]);
  const { commits } = await (await fetch(`${base}api/rooms/${code}/transcript?game=2`)).json();
  expect(eventsIn(commits).filter(is('started'))).toMatchObject([{ game: 2 }]);
});

test('every route answers', async () => {
  const { base } = await running();
  const token = random();
  const created = await post(`${base}api/rooms`, { token, kind: 'drive' });
  const { code } = await created.json();
  expect(created.status).toBe(201);
  const room = `api/rooms/${code}`;
  const pages = ['', '/watch', '/replay/1', '/results', '/print'].map((page) => `r/${code}${page}`);
  const others = ['dice', 'lab', 'cards', 'healthz', 'metrics', 'api/site', `${room}/results.csv`];
  for (const path of [...pages, ...others, `${room}/teams.csv`, 'beetle-drive.html']) {
    expect((await fetch(base + path)).status, path).toBe(200);
  }
  const singleFile = async (encoding) =>
    (await fetch(`${base}beetle-drive.html`, { headers: { 'accept-encoding': encoding } })).text();
  expect(await singleFile('identity')).toBe(await singleFile('gzip'));
  const summary = async () => (await fetch(base + room)).json();
  expect(await summary()).toMatchObject({ code, kind: 'drive', phase: 'lobby', seatCount: 0 });
  expect((await post(`${base}${room}/delete`, { token })).status).toBe(200);
  expect(await summary()).toMatchObject(problem('no-room'));
});
