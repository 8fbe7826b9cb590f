import type { Addresses } from '@beetle/server';
import { renderUnicodeCompact } from 'uqr';

/** White on black, whatever the terminal's theme: a scanner needs the right way round. */
const QR_COLOURS = '\u001b[97;40m';
const RESET = '\u001b[0m';

/** What `beetle serve` prints once it is ready. */
export function banner({ local, lan }: Addresses, publicUrl: string | undefined, colour: boolean) {
  const shared = publicUrl ?? lan[0];
  const lines = [
    'Beetle Drive is ready.',
    '',
    `  On this computer:  ${local}`,
    ...lan.map((url) => `  On your network:   ${url}`),
    ...(publicUrl ? [`  For everyone:      ${publicUrl}`] : []),
    '',
    ...(shared ? qrLines(shared, colour) : ['  No other device can reach this address.']),
    '',
    'Open it in a browser and press "Host a game". Ctrl+C stops the server.',
  ];
  return `${lines.join('\n')}\n`;
}

const qrLines = (url: string, colour: boolean): string[] =>
  renderUnicodeCompact(url, { border: 2 })
    .split('\n')
    .map((row) => (colour ? `  ${QR_COLOURS}${row}${RESET}` : `  ${row}`));
