import { once } from 'node:events';
import { EXIT_FAILED } from '../failure.ts';

const STYLES = { bold: '1', green: '32', whiteOnBlack: '97;40' } as const;

/** Whether a stream is a screen that can redraw a line. */
export const isScreen = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY === true && process.env.TERM !== 'dumb';

/** Styles text for stdout, if that is a screen and colour is welcome. */
export const paint = (style: keyof typeof STYLES, text: string): string =>
  isScreen(process.stdout) && !process.env.NO_COLOR
    ? `\u001b[${STYLES[style]}m${text}\u001b[0m`
    : text;

/** Text from outside, with whatever could steer a terminal made visible instead. */
export const harmless = (text: string): string =>
  text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

/** Writes to stdout, and waits while its reader is behind, so that output never piles up. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const say = (...lines: string[]): Promise<void> => write(`${lines.join('\n')}\n`);

/** For a server, which has no reason to wait for its reader. */
export const print = (lines: readonly string[]) => process.stdout.write(`${lines.join('\n')}\n`);

/** One line on stderr. */
export function complain(message: string): void {
  process.stderr.write(`beetle: ${harmless(message.trim().replace(/\s+/g, ' '))}\n`);
}

/** A reader that has gone, as `head` does, ends the program quietly. Other faults get one line. */
export function endWhenOutputFails(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      const gone = error.code === 'EPIPE' || error.code === 'ECONNRESET' || error.code === 'EOF';
      if (!gone && stream === process.stdout) complain(`Cannot write the output: ${error.message}`);
      process.exit(gone ? 0 : EXIT_FAILED);
    });
  }
}
