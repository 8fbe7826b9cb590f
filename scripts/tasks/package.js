import { statSync } from 'node:fs';
import { join } from 'node:path';
import { makeDownload } from '../lib/download/make.js';
import { readOptions } from '../lib/options.js';
import { ROOT } from '../lib/workspace.js';

/** @param {string[]} args `--node PATH` packs another Node, and `--cloudflared PATH` adds that */
export async function run(args) {
  const zip = await makeDownload(join(ROOT, 'release'), readOptions(args, ['node', 'cloudflared']));
  console.error(`The download is ${(statSync(zip).size / 1e6).toFixed(1)} MB.`);
  console.log(zip);
}
