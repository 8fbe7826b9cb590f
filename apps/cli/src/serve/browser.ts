import { spawn } from 'node:child_process';
import { ROUTES } from '@beetle/protocol';
import { isLoopback, ownUsersKey } from '@beetle/server';
import { print } from '../terminal/output.ts';

/** A browser never sends what follows the `#`, to the server or as a referrer. */
export const controlLink = (base: string, key?: string): string =>
  `${base}${ROUTES.control}${key ? `#key=${encodeURIComponent(key)}` : ''}`;

/** Opens the control page in this computer's browser. Resolves once that has been asked for. */
export async function openControlPage(base: string, key?: string): Promise<void> {
  const isShown = process.platform === 'linux' && isLoopback(new URL(base).hostname);
  const { program, args, input } = openerOf(
    controlLink(base, key && isShown ? ownUsersKey(key) : key),
  );
  const failed = () => print([`No browser could be opened. Go to ${controlLink(base)}`]);
  const child = spawn(program, args, { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
  child.on('error', failed).on('exit', (code) => code && failed());
  await new Promise((asked) => child.stdin.on('error', asked).on('close', asked).end(input));
  child.unref();
}

/** macOS shows command lines to other users, so the link goes down a pipe. Windows does not. */
function openerOf(link: string): { program: string; args: string[]; input?: string } {
  if (process.env.BROWSER) return { program: process.env.BROWSER, args: [link] };
  switch (process.platform) {
    case 'darwin':
      return { program: 'osascript', args: ['-'], input: `open location "${link}"` };
    case 'win32':
      // Explorer would take the link's "=" for the end of it.
      return { program: 'rundll32', args: ['url.dll,FileProtocolHandler', link] };
    default:
      return { program: 'xdg-open', args: [link] };
  }
}
