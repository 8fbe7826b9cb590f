import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './build.js';
import { DIST } from './workspace.js';

/**
 * Builds `beetle` and runs it in this process, so that signals and the exit code are its own.
 * @param {string[]} args
 */
export async function runProgram(args) {
  await ensureBuilt();
  const program = join(DIST, 'beetle.js');
  process.argv = [process.execPath, program, ...args];
  await import(pathToFileURL(program).href);
}
