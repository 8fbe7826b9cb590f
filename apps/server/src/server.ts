import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { destination, type Logger, pino } from 'pino';
import { type Addresses, addressesOf, shareUrlFor } from './addresses.ts';
import { AddressLimits } from './guards/address-limits.ts';
import { createApp } from './http/app.ts';
import { listen } from './listen.ts';
import { Rooms } from './rooms/rooms.ts';
import type { Services } from './rooms/services.ts';
import { Gateway } from './socket/gateway.ts';
import { SqliteStore } from './store/sqlite.ts';

export interface ServerOptions {
  readonly port: number;
  /** By default, every interface. */
  readonly host?: string | undefined;
  /** By default, the user's data folder. */
  readonly data?: string | undefined;
  /** The base that guests use, ending in a slash. */
  readonly publicUrl?: string | undefined;
  readonly trustProxy: number;
  readonly rateLimit: boolean;
  /** Seconds that every host must be away before a player may take over. */
  readonly hostGrace: number;
  readonly webRoot?: string | undefined;
}

export interface RunningServer {
  readonly addresses: Addresses;
  readonly rooms: Rooms;
  close(): Promise<void>;
}

/** Serves the game on one port. Rejects with a StartupError when it cannot. */
export async function startServer(
  options: ServerOptions,
  overrides: Partial<Services> = {},
): Promise<RunningServer> {
  const log: Logger = overrides.log ?? pino(destination({ fd: 2, sync: true }));
  const store = overrides.store ?? new SqliteStore(options.data);
  try {
    return await serve(options, {
      store,
      log,
      now: overrides.now ?? Date.now,
      hostGraceMs: options.hostGrace * 1000,
    });
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function serve(options: ServerOptions, services: Services): Promise<RunningServer> {
  const { log, store } = services;
  const rooms = new Rooms(services);
  const parts = { rooms, log, limits: new AddressLimits(options), origins: options };
  // Looked up afresh each time, since a laptop may join the wifi after the server starts.
  const addresses = () => addressesOf(options.host, port, networkInterfaces());
  const app = createApp({
    ...parts,
    webRoot: options.webRoot,
    siteFor: ({ headers }) => ({
      shareUrl: options.publicUrl ?? shareUrlFor(headers.host ?? '', addresses()),
    }),
  });
  const http = createServer(app);
  const gateway = new Gateway(http, parts);
  const port = await listen(http, options.port, options.host);
  const close = async () => {
    const closing = gateway.close();
    setImmediate(() => http.closeAllConnections());
    await store.close();
    await closing;
  };
  return { addresses: addresses(), rooms, close };
}
