import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { filesUnder } from '../../../scripts/lib/files.js';
import { WEB_APP } from '../../../scripts/lib/workspace.js';

const COMPRESSIBLE = /\.(js|css|html|svg|json|txt|webmanifest)$/;

/**
 * Builds the pages into `folder`, compressed ahead of time so that serving them costs no CPU.
 * Resolves to the files that it bundled.
 * @param {string} folder
 */
export async function buildWeb(folder) {
  /** @type {string[]} */
  const bundled = [];
  /** @returns {import('vite').Plugin[]} */
  const plugins = () => [{ name: 'list', moduleParsed: ({ id }) => void bundled.push(id) }];
  await build({
    root: WEB_APP,
    logLevel: 'warn',
    plugins: plugins(),
    worker: { plugins },
    build: { outDir: folder, emptyOutDir: true },
  });
  for (const file of filesUnder(join(folder, 'assets'))) {
    if (COMPRESSIBLE.test(file)) compress(file);
  }
  return bundled;
}

/** @param {string} file */
function compress(file) {
  const content = readFileSync(file);
  writeFileSync(`${file}.br`, brotliCompressSync(content));
  writeFileSync(`${file}.gz`, gzipSync(content, { level: constants.Z_BEST_COMPRESSION }));
}
