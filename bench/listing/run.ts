// What listing 100,000 rooms does to someone who is playing.
import { setTimeout as sleep } from 'node:timers/promises';
import { httpRooms, randomKey } from '@beetle/client';
import { must } from '@beetle/client/testing/waits';
import { createRoom, digestOf } from '@beetle/engine';
import { CODE_ALPHABET, CODE_LENGTH, type RoomsPage } from '@beetle/protocol';
import type { Store } from '@beetle/runtime';
import { ControlFiles, SqliteStore } from '@beetle/server';
import { openRedisStore, startRedis } from '@beetle/server/testing/redis';
import { ensureSystemProgram } from '../../scripts/lib/system-programs.js';
import { connect } from '../lib/connect.ts';
import { judge, median, quantile } from '../lib/figures.ts';
import { startBeetle, withDataFolder } from '../lib/subject.ts';

const ROOMS = 100_000;
const BATCH = 1000;
const QUIET_MS = 3000;
const BETWEEN_COMMANDS_MS = 20;

const codeOf = (n: number) =>
  [...n.toString(CODE_ALPHABET.length).padStart(CODE_LENGTH, '0')]
    .map((digit) => CODE_ALPHABET[Number.parseInt(digit, CODE_ALPHABET.length)])
    .join('');

/** They share one date, which is the hardest case for finding a page's place. */
async function fill(store: Store): Promise<void> {
  const change = createRoom({ kind: 'table' }, digestOf(randomKey()), digestOf(randomKey()));
  const entry = { seq: 1, at: Date.now(), ids: [], ...change };
  for (let from = 0; from < ROOMS; from += BATCH) {
    await store.append(
      Array.from({ length: BATCH }, (_, n) => ({ room: codeOf(from + n), entry })),
    );
  }
  await store.close();
}

/** The time that each page took. */
async function listAll(base: string, key?: string): Promise<number[]> {
  const [times, codes] = [[] as number[], new Set<string>()];
  for (let after: string | null = ''; after !== null; ) {
    const began = performance.now();
    const headers = { authorization: `Bearer ${key}` };
    const answer = await fetch(`${base}api/control/rooms?limit=100${after}`, { headers });
    const { rooms, next } = (await answer.json()) as RoomsPage;
    times.push(performance.now() - began);
    for (const { code } of rooms) codes.add(code);
    after = next && `&after=${next}`;
  }
  if (codes.size < ROOMS) throw new Error(`Only ${codes.size} rooms were listed.`);
  return times;
}

/** How long each of a host's commands takes to be stored and answered, until `work` is done. */
async function commandsDuring(base: string, work: Promise<unknown>): Promise<number[]> {
  const token = randomKey();
  const opened = await httpRooms(base).open({ token, kind: 'table' });
  if (!opened.ok) throw new Error(opened.message);
  const host = await connect({ base, room: opened.value.code, token });
  const times: number[] = [];
  const done = work.then(() => true);
  while (!(await Promise.race([done, sleep(BETWEEN_COMMANDS_MS)]))) {
    const began = performance.now();
    await must(host, { type: 'lock', locked: times.length % 2 === 0 });
    times.push(performance.now() - began);
  }
  host.close();
  return times;
}

async function measure(name: string, data: string, flags: string[]): Promise<void> {
  const server = await startBeetle(data, flags);
  try {
    const quiet = await commandsDuring(server.base, sleep(QUIET_MS));
    const listing = listAll(server.base, new ControlFiles(data).readKey());
    const busy = await commandsDuring(server.base, listing);
    const told = (ms: number[]) =>
      `${median(ms).toFixed(1)} ms, p99 ${quantile(ms, 0.99).toFixed(1)}`;
    console.log(
      `${name}: a page ${told(await listing)}; a command ${told(busy)}; unlisted ${told(quiet)}`,
    );
    judge(`${name}, p99 of a command while listing, in ms`, quantile(busy, 0.99), { most: 100 });
  } finally {
    await server.stop();
  }
}

await withDataFolder(async (data) => {
  await fill(new SqliteStore(data));
  await measure('SQLite', data, []);
});

const program = await ensureSystemProgram('redis-server');
await withDataFolder(async (parent) => {
  const redis = await startRedis([], { program, parent });
  try {
    await fill(await openRedisStore(redis.url));
    await measure('Redis', parent, ['--redis', redis.url]);
  } finally {
    await redis.stop();
  }
});
