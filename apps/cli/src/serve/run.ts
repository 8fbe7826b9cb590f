import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Addresses, ServerOptions } from '@beetle/server';
import { renderUnicodeCompact } from 'uqr';
import { harmless, paint } from '../terminal/output.ts';
import { withServer } from '../with-server.ts';
import { Tunnel } from './tunnel.ts';

/** The build puts the web client beside the program. */
const WEB_ROOT = fileURLToPath(new URL('./web/', import.meta.url));

/** Serves until the process is told to stop. */
export async function runServer(
  options: ServerOptions & { readonly open: boolean },
): Promise<void> {
  const server = await withServer(({ startServer }) =>
    startServer({ ...options, webRoot: WEB_ROOT }),
  );
  // A terminal and npm each pass Ctrl+C on, so the listeners stay for the second one.
  const stop = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const tunnel = options.share
    ? tunnelTo(loopbackOf(server.addresses, options), server.setPublicUrl)
    : null;
  await tunnel?.open().catch(async (error) => {
    await server.close();
    throw error;
  });
  print(banner(server.addresses, options));
  if (options.open) openBrowser(server.addresses.local);
  await stop;
  tunnel?.close();
  await server.close();
  // A connection that never answers its close would keep the process alive.
  process.exit(0);
}

/** What `beetle serve` prints once it is ready. */
function banner({ local, lan }: Addresses, { publicUrl, share }: ServerOptions): string[] {
  const shared = publicUrl ?? lan[0];
  const scan = shared ? qrLines(shared) : ['  No other device can reach this address.'];
  return [
    'Beetle Drive is ready.',
    '',
    `  On this computer:  ${local}`,
    ...lan.map((url) => `  On your network:   ${url}`),
    ...(publicUrl ? [`  For everyone:      ${publicUrl}`] : []),
    '',
    ...(share ? ['  Getting a public link...'] : scan),
    '',
    'Open it in a browser and press "Host a game". Ctrl+C stops the server.',
  ];
}

const print = (lines: readonly string[]) => process.stdout.write(`${lines.join('\n')}\n`);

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

function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => print([`No browser could be opened. Go to ${url}`]))
    .unref();
}

/** White on black, whatever the terminal's theme: a scanner needs it the right way round. */
const qrLines = (url: string): string[] =>
  renderUnicodeCompact(url, { border: 2 })
    .split('\n')
    .map((row) => `  ${paint('whiteOnBlack', row)}`);
