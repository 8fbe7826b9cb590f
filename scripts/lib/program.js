import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './build.js';
import { DIST } from './workspace.js';

/**
 * Builds `beetle` and runs it in this process, so that signals and the exit code are its own.
 * @param {string} script the npm script that asked for it
 * @param {string[]} args
 */
export async function runProgram(script, args) {
  await ensureBuilt();
  // npm moves to the package's folder, but paths in `args` start from where the user typed them.
  // Under any other script, INIT_CWD is only inherited.
  const { INIT_CWD, npm_lifecycle_event } = process.env;
  if (INIT_CWD && npm_lifecycle_event === script) process.chdir(INIT_CWD);
  const program = join(DIST, 'beetle.js');
  process.argv = [process.execPath, program, ...args];
  await import(pathToFileURL(program).href);
}
