import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import {
  type Addresses,
  ControlFiles,
  FolderInUse,
  type ServerOptions,
  SetupError,
  startServer,
} from '@beetle/server';
import { harmless, print } from '../terminal/output.ts';
import { banner, qrLines } from './banner.ts';
import { openControlPage } from './browser.ts';
import { Tunnel } from './tunnel.ts';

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
  const base = await files.findServer();
  if (base === null) return false;
  print([`Beetle Drive is already running at ${base}`]);
  await openControlPage(base, controlKey ?? files.readKey());
  return true;
}

async function serve(files: ControlFiles, given: Options): Promise<void> {
  const { controlKey, place } = keyFor(files, given);
  const options = { ...given, controlKey, webRoot: WEB_ROOT };
  const server = await startServer(options);
  // A terminal and npm each pass Ctrl+C on, so the listeners stay for the second one.
  const stop = new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, resolve);
  });
  const tunnel = options.share
    ? tunnelTo(loopbackOf(server.addresses, options), server.setPublicUrl)
    : null;
  await tunnel?.open().catch(async (error) => {
    await server.close();
    throw error;
  });
  const withdraw = files.announce(server.addresses.local);
  print(banner(server.addresses, options, place));
  if (options.open) void openControlPage(server.addresses.local, controlKey);
  await stop;
  withdraw();
  tunnel?.close();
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

/** A server on every interface is on IPv4's loopback, which "localhost" may not mean. */
const loopbackOf = ({ local }: Addresses, { host }: ServerOptions): string =>
  host === 'localhost' ? local : local.replace('localhost', '127.0.0.1');

const tunnelTo = (local: string, setPublicUrl: (url: string | undefined) => void) =>
  new Tunnel(new URL(local).origin, {
    up(url) {
      setPublicUrl(url);
      print(['', `  For everyone:      ${url}`, '', ...qrLines(url), '', ...SHARING]);
    },
    down(said) {
      setPublicUrl(undefined);
      print([
        '',
        'The public link has stopped. The game goes on here, and a working link is on its way.',
        harmless(said),
      ]);
    },
    slow: (said) =>
      print(['', 'There is no public link yet. Is this computer online?', harmless(said)]),
  });

const SHARING = [
  'Anyone with this link can reach the game until the server stops. The next will have a new one.',
  'The tunnel carries 200 requests at once: enough for a party, but not for a hall.',
];
