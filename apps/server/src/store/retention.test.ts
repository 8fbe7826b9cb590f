import { statSync } from 'node:fs';
import { join } from 'node:path';
import { httpRooms } from '@beetle/client';
import { hostRoom } from '@beetle/client/testing';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { startServer } from '../server.ts';
import { closing, openStore, scratchFolder } from '../testing/server.ts';

const DAY = 24 * 60 * 60 * 1000;

test('a room is deleted only with keepDays, and only for days that a server has run', async () => {
  const data = scratchFolder();
  const on = async (day, options, visit) => {
    const settings = {
      host: '127.0.0.1',
      port: 0,
      data,
      trustProxy: 0,
      takeOverAfter: 60,
      ...options,
    };
    const overrides = { now: () => day * DAY, log: pino({ enabled: false }) };
    const server = closing(await startServer(settings, overrides));
    const result = await visit(server.addresses.local);
    await server.close();
    return result;
  };
  const { room } = await on(0, {}, hostRoom);
  const isKept = async (base) => (await httpRooms(base).find(room)).ok;
  for (const day of [400, 800]) expect(await on(day, { keepDays: 30 }, isKept)).toBe(true);

  const store = openStore(data);
  let uptime = 0;
  for (uptime of [0, 400 * DAY]) {
    await store.expireRooms({
      keepMs: Number.POSITIVE_INFINITY,
      now: Date.now,
      uptime: () => uptime,
    });
  }
  await store.close();
  expect(await on(1200, {}, isKept)).toBe(true);
  expect(await on(1200, { keepDays: 401 }, isKept)).toBe(true);
  expect(await on(1200, { keepDays: 399 }, isKept)).toBe(false);
});

test('the space of expired rooms is used again', async () => {
  const folder = scratchFolder();
  const sizes = [];
  for (const day of [1, 2, 3, 4]) {
    const store = openStore(folder);
    let now = day * DAY;
    const sweep = () => store.expireRooms({ keepMs: 1, now: () => now, uptime: () => now });
    await sweep();
    now++;
    await sweep();
    const entry = { seq: 1, at: now, ids: ['x'.repeat(2000)], events: [], sealed: [] };
    await store.append(Array.from({ length: 500 }, (_, n) => ({ room: `${day}-${n}`, entry })));
    expect(await store.size()).toBe(500);
    await store.close();
    sizes.push(statSync(join(folder, 'beetle.db')).size);
  }
  expect([sizes[0] > 1e6, sizes[3] - sizes[1] < 1e5]).toEqual([true, true]);
});
