import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from 'vitest';
import { PROGRAM, PROGRAM_ENV } from './server.ts';

/** Runs Node to its end, with `input` piped in. */
export async function runNode(args: string[], { input = '', env = {}, cwd = undefined } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...PROGRAM_ENV, ...env } });
  const out = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      out[name] += text;
    });
  }
  // The program may end without reading all of it.
  child.stdin.on('error', () => {}).end(input);
  const [code] = await once(child, 'close');
  return { code, ...out };
}

/** Runs the built `beetle` program to its end. */
export const beetle = (args: string[], options = {}) => runNode([PROGRAM, ...args], options);

/** A failure is one line on stderr, and nothing on stdout. */
export function expectOneLine({ code, stdout, stderr }, exitCode, words) {
  expect({ code, stdout }).toEqual({ code: exitCode, stdout: '' });
  expect(stderr).toMatch(/^beetle: [^\n]+\n$/);
  expect(stderr).toContain(words);
}
