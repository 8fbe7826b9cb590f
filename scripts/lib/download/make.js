import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ensureBuilt } from '../build.js';
import { manifest, TOOLING } from '../workspace.js';
import { contentsOf } from './contents.js';
import { readCloudflared, readNode } from './programs.js';

/** The zip format's number for the system whose file modes an entry carries. */
const UNIX = 3;

/**
 * Builds the game and zips it with a Node. Resolves to the zip's path.
 * @param {string} folder
 * @param {{ node?: string | undefined, cloudflared?: string | undefined }} paths
 */
export async function makeDownload(folder, paths) {
  const node = readNode(paths.node ?? process.execPath);
  const cloudflared =
    paths.cloudflared === undefined ? undefined : readCloudflared(paths.cloudflared, node);
  await ensureBuilt();
  console.error(`Packing Node ${node.version} for ${node.platform}-${node.arch}...`);
  const bytes = zip(contentsOf(node, cloudflared));
  const path = join(folder, `beetle-drive-${manifest.version}-${node.platform}-${node.arch}.zip`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${path}.part`, bytes);
  renameSync(`${path}.part`, path);
  return path;
}

/** @type {(entries: import('./contents.js').Entry[]) => Uint8Array} */
function zip(entries) {
  // Not imported, as it may only just have been installed.
  const { zipSync } = createRequire(join(TOOLING, 'package.json'))('fflate');
  const files = entries.map(({ name, data, isProgram }) => {
    const attrs = (isProgram ? 0o100755 : 0o100644) * 2 ** 16;
    return [`Beetle Drive/${name}`, [Buffer.from(data), { os: UNIX, attrs }]];
  });
  return zipSync(Object.fromEntries(files));
}
