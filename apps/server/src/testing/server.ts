import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { closing, openWire } from '@beetle/client/testing/games';
import { CAPS } from '@beetle/runtime';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { passesOn, startServer } from '../server.ts';
import { SqliteStore } from '../store/sqlite/store.ts';

export * from '@beetle/client/testing/games';

// Everything made here is tidied away when the test that asked for it ends.

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'beetle-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const openStore = (folder = scratchFolder()) => closing(new SqliteStore(folder));

/** Stores one entry, and resolves with what became of it. */
export const append = async (store, room, entry) => (await store.append([{ room, entry }]))[0];

/** A real server on a free loopback port, over a real database. */
export async function serve({
  store = openStore(),
  sharePresence,
  shareReactions,
  schedulePass = store instanceof SqliteStore ? passesOn(store) : setImmediate,
  now,
  caps,
  ...options
} = {}) {
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(line) });
  const defaults = {
    host: '127.0.0.1',
    port: 0,
    trustProxy: 0,
    rateLimit: true,
    takeOverAfter: 60,
  };
  const server = closing(
    await startServer(
      { ...defaults, ...options },
      {
        backend: { store, sharePresence, shareReactions, schedulePass },
        log,
        now,
        caps: { ...CAPS, ...caps },
      },
    ),
  );
  return { ...server, base: server.addresses.local, store, logs };
}

/** The `connect_error` that a handshake meets. */
export const refusalOf = (address, options) => openWire(address, options).first('connect_error');
