import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build as bundle, transform } from 'esbuild';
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
  const boot = join(folder, 'boot.js');
  writeFileSync(boot, (await transform(readFileSync(boot), { minify: true, target: 'es5' })).code);
  await buildOfflineWorker(folder);
  for (const file of filesUnder(join(folder, 'assets'))) {
    if (COMPRESSIBLE.test(file)) compress(file);
  }
  return bundled;
}

/** The page is fetched from the base, and no page shows the link preview's picture. */
const NOT_KEPT = ['index.html', 'preview.jpg'];

/** @param {string} folder the built pages, all of whose files the worker is to keep */
async function buildOfflineWorker(folder) {
  const files = filesUnder(folder).map((file) => relative(folder, file).replaceAll(sep, '/'));
  const [entry] =
    /assets\/index-[\w-]+\.js/.exec(readFileSync(join(folder, 'index.html'), 'utf8')) ?? [];
  await bundle({
    entryPoints: [join(WEB_APP, 'offline', 'worker.ts')],
    outfile: join(folder, 'offline.js'),
    bundle: true,
    format: 'iife',
    minify: true,
    define: {
      FILES: JSON.stringify(files.filter((file) => !NOT_KEPT.includes(file))),
      ENTRY: JSON.stringify(entry),
    },
  });
}

/** @param {string} file */
function compress(file) {
  const content = readFileSync(file);
  writeFileSync(`${file}.br`, brotliCompressSync(content));
  writeFileSync(`${file}.gz`, gzipSync(content, { level: constants.Z_BEST_COMPRESSION }));
}
