import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import {
  ControlFiles,
  FolderInUse,
  type ServerOptions,
  SetupError,
  startServer,
} from '@beetle/server';
import { print } from '../terminal/output.ts';
import { Backups } from './backups.ts';
import { banner } from './banner.ts';
import { openControlPage } from './browser.ts';
import { Sharing } from './sharing.ts';

/** The build puts the web client beside the program. */
const WEB_ROOT = fileURLToPath(new URL('./web/', import.meta.url));
/** How long `--open` waits for a server that has the folder to finish starting, or stopping. */
const PATIENCE_MS = 15_000;
const RETRY_MS = 200;
/** SIGHUP is a window being closed. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

type Options = ServerOptions & { readonly open: boolean };

/** Serves until the process is told to stop. With `open`, a server that is running already will do. */
export async function runServer(options: Options): Promise<void> {
  const files = new ControlFiles(options.data);
  const giveUpAt = performance.now() + PATIENCE_MS;
  // The folder's lock is the surest sign of a server, but Redis has none.
  if (options.open && options.redis && (await openRunning(files, options))) return;
  for (;;) {
    try {
      return await serve(files, options);
    } catch (error) {
      const mayWait = options.open && performance.now() < giveUpAt;
      if (!(error instanceof FolderInUse && mayWait)) throw error;
    }
    if (await openRunning(files, options)) return;
    await sleep(RETRY_MS);
  }
}

async function openRunning(files: ControlFiles, { controlKey }: Options): Promise<boolean> {
  const base = files.findServer();
  if (base === null) return false;
  print([`Beetle Drive is already running at ${base}`]);
  await openControlPage(base, controlKey ?? files.readKey());
  return true;
}

async function serve(files: ControlFiles, given: Options): Promise<void> {
  const { controlKey, place } = keyFor(files, given);
  const stopping = new AbortController();
  const stopped = once(stopping.signal, 'abort');
  const stop = () => stopping.abort();
  const [tunnel, backups] = [new Sharing(given), given.redis ? null : new Backups(files.folder)];
  const options = { ...given, controlKey, webRoot: WEB_ROOT, controls: { tunnel, backups, stop } };
  const server = await startServer(options);
  // A terminal and npm each pass Ctrl+C on, so the listeners stay for the second one.
  for (const signal of SIGNALS) process.on(signal, stop);
  backups?.tidy();
  tunnel.attach(server);
  const failure = options.share && (await tunnel.start());
  if (failure) {
    await server.close();
    throw failure;
  }
  const withdraw = files.announce(server.addresses.local);
  print(banner(server.addresses, options, place));
  if (options.open) void openControlPage(server.addresses.local, controlKey);
  await stopped;
  withdraw();
  tunnel.stop();
  await server.close();
  // A connection that never answers its close would keep the process alive.
  process.exit(0);
}

/** The key and where it is, or else why there is none: a node on Redis needs no folder that it can write. */
function keyFor(files: ControlFiles, { controlKey }: Options) {
  if (controlKey) return { controlKey, place: 'BEETLE_CONTROL_KEY' };
  try {
    return { controlKey: files.ensureKey(), place: files.keyPath };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { controlKey: undefined, place: `${error.message} Set BEETLE_CONTROL_KEY.` };
  }
}
