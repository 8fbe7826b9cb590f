import { biomePasses } from '../lib/biome.js';
import { Failure } from '../lib/failure.js';
import { ensureInstalled } from '../lib/install.js';

/** @param {string[]} paths what to format, from the repository's root; everything by default */
export async function run(paths) {
  await ensureInstalled();
  if (await biomePasses(['--write', ...paths])) return;
  throw new Failure('Some problems must be fixed by hand: see above.');
}
