import { resolve, sep } from 'node:path';
import { ensureBuilt } from '../lib/build.js';
import { Failure } from '../lib/failure.js';
import { readOptions } from '../lib/options.js';
import { CACHE, DIST, ROOT } from '../lib/workspace.js';

/** @param {string[]} args `--out .cache/NAME` builds a private copy instead of dist/ */
export async function run(args) {
  const { out = DIST } = readOptions(args, ['out']);
  const folder = resolve(ROOT, out);
  // A build deletes what it replaces, and the program finds libsql only inside the checkout.
  if (folder !== DIST && !folder.startsWith(CACHE + sep)) {
    throw new Failure(`--out must be a folder inside .cache, not "${out}".`);
  }
  await ensureBuilt(folder);
}
