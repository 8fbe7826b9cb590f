import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomKey } from '@beetle/client';
import { hostRoom, Wire } from '@beetle/client/testing';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { NO_NEIGHBOURS } from '../presence/census.ts';
import { startServer } from '../server.ts';
import { SqliteStore } from '../store/sqlite/store.ts';

// Everything made here is tidied away when the test that asked for it ends.

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'beetle-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function closing(thing) {
  onTestFinished(() => thing.close());
  return thing;
}

export const openStore = (folder = scratchFolder()) => closing(new SqliteStore(folder));

/** A real server on a free loopback port, over a real database. */
export async function serve({
  store = openStore(),
  neighbours = NO_NEIGHBOURS,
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
    keepDays: 30,
  };
  const server = closing(
    await startServer(
      { ...defaults, ...options },
      { backend: { store, neighbours }, log, now, caps },
    ),
  );
  return { ...server, base: server.addresses.local, store, logs };
}

/** A stock client, once it has its snapshot. */
export async function wireTo(address, options) {
  const wire = closing(new Wire(address, options));
  await wire.first('you');
  return wire;
}

/** The `connect_error` that a handshake meets. */
export const refusalOf = (address, options) =>
  closing(new Wire(address, options)).first('connect_error');

/** A game of two that has just started, with a host who does not play. */
export async function startedGame(base, options) {
  const address = await hostRoom(base, options);
  const host = await wireTo(address);
  const tokens = [randomKey(), randomKey()];
  const [ann, bob] = await Promise.all(tokens.map((token) => wireTo({ ...address, token })));
  await ann.ask({ type: 'join', name: 'Ann' });
  await bob.ask({ type: 'join', name: 'Bob' });
  await host.ask({ type: 'start' });
  return { address, watch: { ...address, token: undefined }, host, ann, bob, tokens };
}

export const roll = (seat, n = 0) => ({ type: 'roll', seat, game: 1, n });
