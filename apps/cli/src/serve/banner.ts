import { fstatSync, statSync } from 'node:fs';
import type { Addresses, ServerOptions } from '@beetle/server';
import { renderUnicodeCompact } from 'uqr';
import { harmless, paint } from '../terminal/output.ts';
import { controlLink } from './browser.ts';

/** What `beetle serve` prints once it is ready. `keyPlace` says where the control key can be found. */
export function banner({ local, lan }: Addresses, options: ServerOptions, keyPlace: string) {
  const { publicUrl, share, controlKey } = options;
  const shared = publicUrl ?? lan[0];
  const scan = shared ? qrLines(shared) : ['  No other device can reach this address.'];
  return [
    'Beetle Drive is ready.',
    '',
    `  On this computer:  ${local}`,
    ...lan.map((url) => `  On your network:   ${url}`),
    ...(publicUrl ? [`  For everyone:      ${publicUrl}`] : []),
    ...controlLines(local, controlKey, harmless(keyPlace)),
    '',
    ...(share ? ['  Getting a public link...'] : scan),
    '',
    'Open it in a browser and press "Host a game". Ctrl+C stops the server.',
  ];
}

function controlLines(base: string, key: string | undefined, place: string): string[] {
  if (!key) return [`  No control page:   ${place}`];
  return isLogged()
    ? [`  Control page:      ${controlLink(base)}`, `  Its key is in:     ${place}`]
    : [`  Control page:      ${controlLink(base, key)}`];
}

/** Files, pipes and the journal are logs. So is the terminal of a container's first process. */
function isLogged(): boolean {
  if (!process.stdout.isTTY) return true;
  try {
    return statSync('/proc/1/fd/1').rdev === fstatSync(process.stdout.fd).rdev;
  } catch {
    return false;
  }
}

/** White on black, whatever the terminal's theme: a scanner needs it the right way round. */
export const qrLines = (url: string): string[] =>
  renderUnicodeCompact(url, { border: 2 })
    .split('\n')
    .map((row) => `  ${paint('whiteOnBlack', row)}`);
