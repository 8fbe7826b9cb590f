import { join } from 'node:path';
import { succeeds } from '../lib/child.js';
import { Failure } from '../lib/failure.js';
import { ensureInstalled } from '../lib/install.js';
import { readOptions } from '../lib/options.js';
import { TOOLING } from '../lib/workspace.js';

const DEFAULT_PORT = '3000';
const HIGHEST_PORT = 65_535;

/** @param {string[]} args `--port` and `--host`, as for `beetle serve` */
export async function run(args) {
  const { port = DEFAULT_PORT, host } = readOptions(args, ['port', 'host']);
  if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT) {
    throw new Failure(`--port must be a number from 0 to ${HIGHEST_PORT}, not "${port}".`);
  }
  await ensureInstalled();
  const script = join(TOOLING, 'src', 'dev.js');
  const ok = await succeeds([process.execPath, script, port, ...(host ? [host] : [])]);
  if (!ok) process.exitCode = 1;
}
