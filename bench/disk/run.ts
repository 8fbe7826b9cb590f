// What a slow disk under a busy drive does to someone who is only arriving.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { httpRooms, randomKey } from '@beetle/client';
import { inWaves, must } from '@beetle/client/testing/waits';
import type { Browser } from '@playwright/test';
import { BENCH, CACHE } from '../../scripts/lib/workspace.js';
import { stockClient } from '../lib/beetle.ts';
import { openBrowser, slowPhone } from '../lib/browser.ts';
import { connect } from '../lib/connect.ts';
import { judge, median } from '../lib/figures.ts';
import { keepRolling } from '../lib/hall.ts';
import { type Subject, startBeetle, withDataFolder } from '../lib/subject.ts';
import { compare } from '../lib/trials.ts';

const SYNC_MS = 100;
const PLAYERS = 120;
const VISITS = 5;
const SNAPSHOTS = 20;
/** The tables have drifted apart by then, so that syncs follow each other with few gaps. */
const WARM_UP_MS = 8000;
const LIBRARY = join(CACHE, 'bench', 'slow-sync.so');

const FAST = { name: 'This disk', preload: '' };
const SLOW = { name: `${SYNC_MS} ms more for each sync`, preload: LIBRARY };

async function startOn(data: string, preload: string): Promise<Subject> {
  process.env.LD_PRELOAD = preload;
  return startBeetle(data).finally(() => delete process.env.LD_PRELOAD);
}

async function startDrive(base: string, onShown: (ms: number) => void) {
  const token = randomKey();
  const opened = await httpRooms(base).open({ token, kind: 'drive' });
  if (!opened.ok) throw new Error(opened.message);
  const room = opened.value.code;
  const host = await connect({ base, room, token });
  const players = await inWaves(PLAYERS, async (n) => {
    const player = await connect({ base, room, token: randomKey() });
    await must(player, { type: 'join', name: `Player ${n}`, nonce: randomKey() });
    keepRolling(player, onShown);
    return player;
  });
  await must(host, { type: 'start' });
  return { room, clients: [host, ...players] };
}

/** A first visit, on a quick network so that the server's share shows. */
async function timeToNameBox(browser: Browser, url: string): Promise<number> {
  const { page } = await slowPhone(browser);
  await page.goto(url, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    () => document.querySelector('form input') && performance.now(),
  );
  return Number(await shown.jsonValue().finally(() => page.close()));
}

async function timeToSnapshot(base: string, room: string): Promise<number> {
  // Otherwise each would set out just as a sync had ended.
  await sleep(Math.random() * SYNC_MS * 2);
  const began = performance.now();
  const [socket] = await stockClient(base, room);
  socket.close();
  return performance.now() - began;
}

async function medianOf(times: number, measure: () => Promise<number>): Promise<number> {
  const samples: number[] = [];
  while (samples.length < times) samples.push(await measure());
  return median(samples);
}

async function arrive(browser: Browser, server: Subject) {
  const { base } = server;
  const delays: number[] = [];
  const { room, clients } = await startDrive(base, (ms) => delays.push(ms));
  await sleep(WARM_UP_MS);
  const [before, began] = [await server.usage(), performance.now()];
  const nameBox = await medianOf(VISITS, () => timeToNameBox(browser, `${base}r/${room}`));
  const snapshot = await medianOf(SNAPSHOTS, () => timeToSnapshot(base, room));
  const busyMs = (await server.usage()).busyMs - before.busyMs;
  for (const client of clients) client.close();
  return {
    'Event loop blocked, %': (100 * busyMs) / (performance.now() - began),
    'Name box, ms': nameBox,
    'Snapshot, ms': snapshot,
    'Own roll, ms': median(delays),
  };
}

if (process.platform === 'linux') {
  const source = join(BENCH, 'disk', 'slow-sync.c');
  execFileSync('cc', ['-shared', '-fPIC', `-DSYNC_MS=${SYNC_MS}`, '-o', LIBRARY, source, '-ldl']);
  const browser = await openBrowser();
  const of = await compare([FAST, SLOW], ({ preload }) =>
    withDataFolder(async (data) => {
      const server = await startOn(data, preload);
      return arrive(browser, server).finally(() => server.stop());
    }),
  ).finally(() => browser.close());
  // A library that failed to load would meet every target.
  if (!(of(SLOW, 'Own roll, ms') >= SYNC_MS)) throw new Error('The syncs were not delayed.');
  judge('event loop blocked, %', of(SLOW, 'Event loop blocked, %'), { most: 10 });
  const nameBox = of(SLOW, 'Name box, ms') / of(FAST, 'Name box, ms');
  judge('time to the name box against a fast disk', nameBox, { most: 1.2 });
} else console.log('Not run: it needs Linux, to preload a library.');
