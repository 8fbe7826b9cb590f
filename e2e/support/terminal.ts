import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PROGRAM, PROGRAM_ENV } from './server.ts';

// Node cannot open a pseudo-terminal without a native add-on. Python can, and passes the exit code on.
const IN_A_TERMINAL =
  'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';

/** Runs `beetle` in a real terminal, typing each of `keys` when a prompt is showing. */
export async function inTerminal(args: string[], keys: string[] = [], env = {}) {
  const child = spawn(
    process.env.BEETLE_PYTHON ?? 'python3',
    ['-c', IN_A_TERMINAL, process.execPath, PROGRAM, ...args],
    {
      env: { ...PROGRAM_ENV, TERM: 'xterm', NO_COLOR: '', ...env },
    },
  );
  const waiting = [...keys];
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
    if (screen.endsWith(': ') && waiting.length > 0) child.stdin.write(waiting.shift());
  });
  const [code] = await once(child, 'close');
  return { code, screen: screen.replaceAll('\r\n', '\n') };
}
