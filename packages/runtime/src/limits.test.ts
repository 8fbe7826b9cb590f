import { randomKey } from '@beetle/client';
import { hostRoom } from '@beetle/client/testing';
import { roll, startedGame, wireTo } from '@beetle/client/testing/games';
import { LocalServer } from '@beetle/client/testing/local';
import { expect, test, vi } from 'vitest';
import {
  BYTES,
  COMMAND_BURST,
  DISK_FLOOR_BYTES,
  Limits,
  MOST_WAITING,
  payerOf,
  WORK,
} from './limits.ts';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const strokes = [{ colour: 0, points: Array(1200).fill(1000) }];
const draw = (seat) => ({ type: 'draw', seat, game: 1, part: 'body', index: 0, strokes });
const codesOf = (answers) => new Set(answers.map(({ code }) => code));

test('a seat has a burst, then twenty commands a second', () => {
  let now = 0;
  const limits = new Limits({ rateLimit: true, uptime: () => now });
  const taken = (holder, count, at) => {
    now = at;
    const seats = Array(count).fill(1);
    return times(1000, () => limits.maySend('ROOM', holder, { seats })).filter(Boolean).length;
  };
  expect([taken('a', 1, 0), taken('a', 1, 1000), taken('a', 1, 60_000)]).toEqual([80, 20, 80]);
  expect(taken('b', 3, 60_000)).toBe(240);
});

test('reconnecting refills nothing, even if the room has left memory', async () => {
  const server = new LocalServer({ uptime: () => 0 });
  const { address, tokens, host, ann, bob } = await startedGame(server);
  await Promise.all(Array.from({ length: COMMAND_BURST }, () => bob.ask(roll(2))));
  for (const wire of [host, ann, bob]) wire.close();
  await vi.waitFor(() => expect(server.rooms.live).toEqual([]));
  const back = await wireTo({ ...address, token: tokens[1] });
  expect((await back.ask(roll(2))).code).toBe('rate-limited');
});

test('a host who stores too fast is put off, while guests, rolls and the end go on', async () => {
  let uptime = 0;
  const server = new LocalServer({ uptime: () => uptime });
  const address = await hostRoom(server, { kind: 'drive', pace: 0, timer: 0 });
  const host = await wireTo(address);
  const order = Array.from({ length: 199 }, (_, index) => index + 1);
  for (let seats = 0; seats < order.length; seats += 50) {
    uptime += 10_000;
    const names = order.slice(seats, seats + 50);
    await Promise.all(names.map((n) => host.ask({ type: 'join', name: `P${n}` })));
  }
  uptime += 10_000;
  const { bytes } = server.rooms.live[0].ledger;
  const answers = await Promise.all(
    Array.from({ length: 400 }, () => host.ask({ type: 'reorder', order })),
  );
  expect(answers.at(-1)).toMatchObject({ code: 'rate-limited', retry: true });
  expect(server.rooms.live[0].ledger.bytes - bytes).toBeLessThan(BYTES.pool[1]);

  const guest = await wireTo({ ...address, token: 'g'.repeat(21) });
  expect((await guest.ask({ type: 'join', name: 'Guest' })).events).toHaveLength(1);
  uptime += 30;
  expect((await host.ask({ type: 'start' })).events).toHaveLength(1);
  while ((await host.ask({ type: 'lock', locked: true })).events);
  expect(await host.ask(roll(1))).toMatchObject({ events: [{ type: 'rolled' }] });
  expect((await host.ask({ type: 'end' })).events.at(-1).type).toBe('ended');
});

test('an address that redraws in 199 rooms stores its burst and under 1 GB an hour, and can still roll', () => {
  let now = 0;
  const limits = new Limits({
    rateLimit: true,
    uptime: () => now,
    store: { freeBytes: () => null },
  });
  const store = (address, room, change) => {
    const payer = payerOf(address, room, { seats: [1], host: false });
    return !limits.store(room, { command: { type: 'draw' }, payer }, change);
  };
  const drawn = { events: [], sealed: [], drawings: ['x'.repeat(5000)] };
  let bytes = 0;
  for (; now < 3_600_000; now += 2000) {
    for (let room = 0; room < 199; room++) if (store('greedy', `${room}`, drawn)) bytes += 5000;
  }
  expect(bytes).toBeLessThan(1e9);
  expect(bytes).toBeGreaterThan(0.9e9);
  expect(store('greedy', '0', { events: [{ type: 'rolled' }], sealed: [] })).toBe(true);
  expect(store('another', 'other', drawn)).toBe(true);
});

test('a guest who redraws endlessly, with ever more tokens, puts off no other guest', async () => {
  let uptime = 0;
  const server = new LocalServer({ uptime: () => uptime });
  const address = await hostRoom(server, { kind: 'drive', headStart: true, drawing: true });
  const sit = async (name) => {
    const wire = await wireTo({ ...address, token: randomKey() });
    return { wire, seat: (await wire.ask({ type: 'join', name })).events[0].seat };
  };
  const ann = await sit('Ann');
  const pests = [];
  while (pests.length < 20) pests.push(await sit('Pest'));
  await (await wireTo(address)).ask({ type: 'start' });
  uptime += 30_000;
  for (let round = 0; round < 4; round++) {
    const asked = pests.flatMap(({ wire, seat }) => times(10, () => wire.ask(draw(seat))));
    expect(codesOf(await Promise.all(asked))).toContain('rate-limited');
    expect((await ann.wire.ask(draw(ann.seat))).events).toMatchObject([{ type: 'drew' }]);
    await sit('Latecomer');
  }
});

test('slow commands end a room’s share, let lighter rooms by, and are charged though refused', async () => {
  let uptime = 0;
  const server = new LocalServer({ uptime: () => uptime });
  const quiet = await startedGame(server);
  const slow = [];
  for (let n = 0; n < 10; n++) slow.push(await startedGame(server));
  for (const { ledger } of server.rooms.live.slice(1)) {
    vi.spyOn(ledger, 'has').mockImplementation(() => {
      uptime += 5;
      return false;
    });
  }
  const asked = slow.flatMap(({ bob }) => times(70, () => bob.ask(roll(2))));
  const began = uptime;
  await quiet.ann.ask(roll(1));
  expect(uptime - began).toBeLessThan(50);
  expect(codesOf(await Promise.all(asked))).toEqual(new Set(['not-your-turn']));

  const payer = (address, room, seats) => payerOf(address, room, { seats, host: false });
  const { limits } = server.rooms;
  times((WORK.address[1] / 2 - 1000) / 100, () => limits.worked(payer('', 'MINTED', []), 100));
  expect(limits.mayWork(payer('', 'FRESH', []))).toBe(false);
  expect((await slow[0].bob.ask(roll(2))).code).toBe('rate-limited');
  expect((await quiet.bob.ask(roll(2))).events).toMatchObject([{ type: 'rolled' }]);
  expect(limits.mayWork(payer('another', 'FRESH', []))).toBe(true);
});

test('only so many commands wait for one address, but a client with none waiting is heard', async () => {
  const server = new LocalServer({ uptime: () => 0 });
  const { address, ann } = await startedGame(server);
  const wires = await Promise.all(times(30, () => wireTo({ ...address, token: randomKey() })));
  server.passes.hold();
  const asked = wires.flatMap((wire) => times(COMMAND_BURST, () => wire.ask(roll(2))));
  const rolling = ann.ask(roll(1));
  server.passes.release();
  const decided = (await Promise.all(asked)).filter(({ code }) => code !== 'rate-limited');
  expect(decided).toHaveLength(MOST_WAITING + 30 - MOST_WAITING / COMMAND_BURST);
  expect((await rolling).events).toMatchObject([{ type: 'rolled' }]);
  expect(server.rooms.limits.isCrowded('')).toBe(false);
});

test('on a disk that is nearly full, drawings wait and the game goes on', async () => {
  const server = new LocalServer();
  const { ann, host } = await startedGame(server, { headStart: true });
  const free = vi.spyOn(server.store, 'freeBytes').mockReturnValue(DISK_FLOOR_BYTES - 1);
  expect(await ann.ask(draw(1))).toMatchObject({ code: 'low-disk', retry: true });
  expect((await ann.ask(roll(1))).events).toMatchObject([{ type: 'rolled' }]);
  expect((await host.ask({ type: 'end' })).events.at(-1).type).toBe('ended');
  free.mockReturnValue(DISK_FLOOR_BYTES);
  expect((await ann.ask(draw(1))).events).toMatchObject([{ type: 'drew' }]);
});

test.each([
  ['checked', ({ authority }) => [authority, 'submit']],
  ['decided', ({ ledger }) => [ledger, 'has']],
  ['sent', ({ audience }) => [audience, 'sendCommit']],
])('a computer that sleeps for an hour while commands are %s puts nobody off', async (_, find) => {
  let uptime = 0;
  const server = new LocalServer({ uptime: () => uptime });
  const address = await hostRoom(server, { kind: 'drive' });
  const wires = await Promise.all(times(60, () => wireTo({ ...address, token: randomKey() })));
  const [part, method] = find(server.rooms.live[0]);
  const work = part[method].bind(part);
  vi.spyOn(part, method).mockImplementationOnce((...args) => {
    uptime += 3_600_000;
    return work(...args);
  });
  const joins = await Promise.all(wires.map((wire) => wire.ask({ type: 'join', name: 'Ann' })));
  const start = await (await wireTo(address)).ask({ type: 'start' });
  expect(codesOf([...joins, start])).toEqual(new Set([undefined]));
});
