import type { Addresses } from '@beetle/server';
import { renderUnicodeCompact } from 'uqr';
import { paint } from '../terminal/output.ts';

/** What `beetle serve` prints once it is ready. */
export function banner({ local, lan }: Addresses, publicUrl: string | undefined): string {
  const shared = publicUrl ?? lan[0];
  const lines = [
    'Beetle Drive is ready.',
    '',
    `  On this computer:  ${local}`,
    ...lan.map((url) => `  On your network:   ${url}`),
    ...(publicUrl ? [`  For everyone:      ${publicUrl}`] : []),
    '',
    ...(shared ? qrLines(shared) : ['  No other device can reach this address.']),
    '',
    'Open it in a browser and press "Host a game". Ctrl+C stops the server.',
  ];
  return `${lines.join('\n')}\n`;
}

/** White on black, whatever the terminal's theme: a scanner needs it the right way round. */
const qrLines = (url: string): string[] =>
  renderUnicodeCompact(url, { border: 2 })
    .split('\n')
    .map((row) => `  ${paint('whiteOnBlack', row)}`);
