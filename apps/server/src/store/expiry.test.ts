import { GlibcRandom } from '@beetle/engine';
import { Redis } from 'ioredis';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backendOn, redisForTest } from '../testing/cluster.ts';
import { append, openStore, scratchFolder } from '../testing/server.ts';
import { SWEEP_ROOMS, UNDATED } from './expiry.ts';

const DAY = 24 * 60 * 60 * 1000;
const DAY_0 = Date.UTC(2030, 0, 1);
const EVENING = 0.25;
const YEARS = 5 * 365;

/** Each gives a way to open the same storage again and again. */
const STORAGE = {
  async SQLite() {
    const folder = scratchFolder();
    return async () => openStore(folder);
  },
  async Redis() {
    const redis = await redisForTest();
    return async () => (await backendOn(redis)).store;
  },
};

/** A server's store, started with its clock at `day`. It keeps rooms for 30 days unless told. */
async function startOn(open, day, keepDays = 30) {
  const [store, logs] = [await open(), []];
  let [clock, uptime] = [day, 0];
  const retention = {
    keepMs: keepDays * DAY,
    now: () => DAY_0 + clock * DAY,
    uptime: () => uptime * DAY,
  };
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const sweep = () => store.expireRooms(retention, { log, failed: expect.unreachable });
  await sweep();
  return {
    logs,
    stop: () => store.close(),
    async play(room) {
      const entry = { seq: 1 + (await store.head(room)), ids: [], events: [], sealed: [] };
      await append(store, room, { ...entry, at: retention.now() });
    },
    setClock(to) {
      clock = to;
      return sweep();
    },
    async run(days) {
      for (let ran = 0; ran < days; ran += EVENING) {
        [clock, uptime] = [clock + EVENING, uptime + EVENING];
        await sweep();
      }
    },
    async kept(...rooms) {
      const heads = await Promise.all(rooms.map((room) => store.head(room)));
      return rooms.filter((_, index) => heads[index] > 0);
    },
    size: () => store.size(),
  };
}

describe.each(Object.keys(STORAGE))('expiry on %s', (name) => {
  test('a server that keeps running deletes rooms on their 30th day, and logs it', async () => {
    const server = await startOn(await STORAGE[name](), 0);
    const rooms = Array.from({ length: SWEEP_ROOMS + 2 }, (_, n) => `Room${n}`);
    await Promise.all(rooms.map(server.play));
    await server.run(10);
    await server.play('Room0');
    await server.run(20 - EVENING);
    expect([await server.size(), server.logs]).toEqual([rooms.length, []]);
    await server.run(EVENING);
    expect(await server.kept(...rooms)).toEqual(['Room0']);
    expect(server.logs).toMatchObject([
      {
        msg: 'Deleted expired rooms',
        rooms: SWEEP_ROOMS + 1,
      },
    ]);
  });

  test.each([1, 2, 3])(
    'whatever the clock says, a room lasts 30 days of running (seed %i)',
    async (seed) => {
      const [open, random, ages] = [await STORAGE[name](), new GlibcRandom(seed), []];
      const anyDay = () => (random.next() % (2 * YEARS)) - YEARS;
      while (!(ages[0] >= 40)) {
        const server = await startOn(open, anyDay());
        await server.play(`Room${ages.length}`);
        ages.push(0);
        await server.setClock(anyDay());
        const days = random.next() % 16;
        await server.run(days);
        for (const index of ages.keys()) ages[index] += days;
        const rooms = ages.map((_, index) => `Room${index}`);
        expect(await server.kept(...rooms)).toEqual(rooms.filter((_, index) => ages[index] < 30));
        await server.stop();
      }
    },
  );

  test('rooms that an earlier version dated, rightly or not, are counted from the upgrade', async () => {
    const open = await STORAGE[name]();
    const earlier = await open();
    const dates = { Old: DAY_0 - YEARS * DAY, Ahead: DAY_0 + YEARS * DAY, Undated: UNDATED };
    for (const [room, at] of Object.entries(dates)) {
      await append(earlier, room, { seq: 1, at, ids: [], events: [], sealed: [] });
    }
    await earlier.close();
    const server = await startOn(open, 0);
    await server.run(30 - EVENING);
    expect(await server.size()).toBe(3);
    await server.run(EVENING);
    expect(await server.size()).toBe(0);
  });

  test('with no limit a room stays, and a limit that is set later counts its whole age', async () => {
    const open = await STORAGE[name]();
    const server = await startOn(open, 0, Number.POSITIVE_INFINITY);
    await server.play('Old');
    await server.run(40);
    await server.play('New');
    await server.setClock(YEARS);
    expect(await server.size()).toBe(2);
    await server.stop();
    expect(await (await startOn(open, 41)).kept('Old', 'New')).toEqual(['New']);
  });
});

test('nodes that run side by side count the time once, and one with a wrong clock harms nothing', async () => {
  const open = await STORAGE.Redis();
  const nodes = [await startOn(open, 0), await startOn(open, 0), await startOn(open, YEARS)];
  await nodes[0].play('Room');
  const sizes = [];
  for (let day = 0; day < 32; day += EVENING) {
    for (const node of nodes) await node.run(EVENING);
    sizes.push(await nodes[0].size());
  }
  expect([sizes[29 / EVENING], sizes.at(-1)]).toEqual([1, 0]);
});

async function redisAndClient() {
  const redis = await redisForTest();
  const client = new Redis(redis.url);
  onTestFinished(() => client.disconnect());
  return { client, open: async () => (await backendOn(redis)).store };
}

test('no log is left to Redis’s own clock, not even one of version 1.0.0', async () => {
  const { client, open } = await redisAndClient();
  const logs = ['Old', 'Unlisted', 'New'].map((room) => `beetle:0:log:${room}`);
  for (const log of logs.slice(0, 2)) {
    await client
      .multi()
      .rpush(log, '{}')
      .pexpire(log, 30 * DAY)
      .exec();
  }
  await client.zadd('beetle:0:rooms:', DAY_0, logs[0]);
  const server = await startOn(open, 0, Number.POSITIVE_INFINITY);
  await server.play('New');
  expect(await Promise.all(logs.map((log) => client.pttl(log)))).toEqual([-1, -1, -1]);
  await (await startOn(open, 0)).run(30);
  expect(await client.exists(logs)).toBe(0);
});

test('a Redis that is full is still rid of expired rooms', async () => {
  const { client, open } = await redisAndClient();
  const server = await startOn(open, 0);
  await server.play('Room');
  await server.run(2);
  await client.config('SET', 'maxmemory', 1);
  const store = await open();
  const retention = { keepMs: DAY, now: Date.now };
  await expect(store.expireRooms(retention)).rejects.toThrow(/OOM/);
  expect(await store.head('Room')).toBe(0);
});
