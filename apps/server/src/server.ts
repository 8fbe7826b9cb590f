import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { CAPS, Rooms, type Services } from '@beetle/runtime';
import { destination, type Logger, pino } from 'pino';
import { addressesOf, siteFor } from './addresses.ts';
import { AddressLimits } from './guards/address-limits.ts';
import { ControlGuard } from './guards/control-guard.ts';
import { HostPassword } from './guards/host-password.ts';
import { createApp } from './http/app.ts';
import type { Controls } from './http/control.ts';
import type { Owner } from './http/preview.ts';
import { type ListenOptions, listen } from './listen.ts';
import { Monitor } from './monitor.ts';
import { nodePlatform, passesAtMostEvery } from './node-services.ts';
import { openGateway } from './socket/gateway.ts';
import type { Retention } from './store/expiry.ts';
import type { Listing } from './store/listing.ts';
import { SqliteStore } from './store/sqlite/store.ts';

/** How long a stopping server waits for clients to close their end. */
const FAREWELL_MS = 1000;
/** Each pass on SQLite is a sync, so they are best kept this far apart. Timers run a little late. */
const GROUP_COMMIT_MS = 4;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface ServerOptions extends ListenOptions, Owner {
  /** By default, the user's data folder. Unused with `redis`. */
  readonly data?: string | undefined;
  readonly redis?: string | undefined;
  /** Start even on a Redis that says it could lose a write. */
  readonly redisMayLoseWrites?: boolean | undefined;
  /** The base that guests use, ending in a slash. */
  readonly publicUrl?: string | undefined;
  readonly trustProxy: number;
  /** A tunnel on this computer brings guests too. `setPublicUrl` gives its address. */
  readonly share?: boolean | undefined;
  readonly rateLimit: boolean;
  /** Seconds that every host must be away before a player may take over. */
  readonly takeOverAfter: number;
  /** Days of running that a room outlives its last commit. By default it is kept for ever. */
  readonly keepDays?: number | undefined;
  /** Whoever has it is the operator, wherever they are. */
  readonly controlKey?: string | undefined;
  /** Needed to open a room, and never to join one. By default anyone may open one. */
  readonly hostPassword?: string | undefined;
  readonly controls?: Controls | undefined;
  readonly webRoot?: string | undefined;
}

/** What differs between one server and a cluster. */
type Backend = Pick<Services, 'store' | 'sharePresence' | 'shareReactions' | 'schedulePass'> & {
  readonly store: Listing;
};

/** What a test may supply in place of the real thing. */
interface Overrides extends Partial<Pick<Services, 'now' | 'caps'>> {
  readonly log?: Logger;
  readonly backend?: Backend;
}

/** Serves the game on one port. Rejects with a SetupError when it cannot. */
export async function startServer(options: ServerOptions, overrides: Overrides = {}) {
  const { log = stderrLog(), now = Date.now, caps = CAPS } = overrides;
  const monitor = new Monitor(log);
  const retention = { keepMs: (options.keepDays ?? Number.POSITIVE_INFINITY) * DAY_MS, now };
  const backend = overrides.backend ?? (await openBackend(options, retention, log, monitor));
  const services = {
    ...nodePlatform(),
    ...backend,
    meter: monitor,
    now,
    caps,
    rateLimit: options.rateLimit,
    takeOverAfterMs: options.takeOverAfter * 1000,
  };
  try {
    return await serve(options, services, monitor);
  } catch (error) {
    await backend.store.close();
    throw error;
  }
}

async function openBackend(
  { data, redis, redisMayLoseWrites: mayLoseWrites = false }: ServerOptions,
  retention: Retention,
  log: Logger,
  monitor: Monitor,
): Promise<Backend> {
  const failed = (error: unknown) => monitor.failed(error);
  const backend =
    redis === undefined
      ? await openSqlite(data, failed)
      : await (await import('./cluster/open.ts')).openCluster(redis, log, { mayLoseWrites });
  // Even when nothing expires, sweeps finish deletions and lift version 1.0.0's times to live.
  void backend.store.expireRooms(retention, { log, failed });
  return backend;
}

async function openSqlite(data: string | undefined, failed: (error: unknown) => void) {
  const store = new SqliteStore(data, failed);
  await store.opened;
  return { store, schedulePass: passesOn(store) };
}

/** A pass waits for the sync under way, and so takes everything that came during it. */
export function passesOn(store: SqliteStore): Services['schedulePass'] {
  const schedule = passesAtMostEvery(GROUP_COMMIT_MS);
  return (pass) => store.afterAppends(() => schedule(pass));
}

/** A log that cannot be written, as on a full disk, must not end the games. */
const stderrLog = (): Logger =>
  pino(destination({ fd: 2, sync: true, maxLength: 2 ** 20 }).on('error', () => {}));

async function serve(options: ServerOptions, services: Services & Backend, monitor: Monitor) {
  const { store } = services;
  const rooms = new Rooms(services);
  monitor.watchRooms(() => rooms.live);
  const origins = { publicUrl: options.publicUrl, trustProxy: options.trustProxy };
  const parts = { rooms, monitor, limits: new AddressLimits(options), origins };
  // Looked up afresh each time, since a laptop may join the wifi after the server starts.
  const addresses = () => addressesOf(options.host, port, networkInterfaces());
  const app = createApp({
    ...parts,
    webRoot: options.webRoot,
    owner: options,
    hostPassword: new HostPassword(parts.limits, options),
    guard: new ControlGuard(parts.limits, options.controlKey),
    listing: store,
    controls: options.controls,
    publicUrl: options.publicUrl,
    addresses,
    checkHealth: () => (rooms.stopping ? Promise.reject(new Error('Stopping.')) : store.check()),
    siteFor: (request) => siteFor(request, addresses(), origins.publicUrl),
  });
  const http = createServer(app);
  const gateway = openGateway(http, parts);
  const port = await listen(http, options);
  /** Answers the commands under way, sends clients elsewhere, and lets go of the storage. */
  const close = async () => {
    await rooms.stop();
    await nextTurn();
    await within(FAREWELL_MS, gateway.close());
    http.closeAllConnections();
    await store.close();
  };
  const setPublicUrl = (url: string | undefined) => {
    origins.publicUrl = url;
    gateway.tellAll({ shareUrl: url ?? null });
  };
  const expectTunnel = (expected: boolean) => {
    parts.limits.share = expected;
  };
  return { addresses: addresses(), rooms, close, setPublicUrl, expectTunnel };
}

const within = (ms: number, work: Promise<void>): Promise<unknown> =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, ms).unref())]);
