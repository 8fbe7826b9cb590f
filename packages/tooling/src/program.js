import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { manifest, ROOT } from '../../../scripts/lib/workspace.js';

// Bundled CommonJS dependencies call `require`, which an ES module lacks.
const REQUIRE_SHIM =
  "import { createRequire as __createRequire } from 'node:module';\n" +
  'const require = __createRequire(import.meta.url);';
const SHEBANG = '#!/usr/bin/env node\n';
/** The thread that holds SQLite starts from a file of its own. */
export const WORKER_ENTRY = { 'sqlite-worker': 'apps/server/src/store/sqlite/worker.ts' };

/**
 * How the `beetle` program is bundled. Chunks sit beside the entry, so that `import.meta.url`
 * leads to the same folder from all of them.
 * @param {string} folder
 * @returns {import('esbuild').BuildOptions & { write: false }}
 */
export function programOptions(folder) {
  return {
    absWorkingDir: ROOT,
    entryPoints: { beetle: 'apps/cli/src/main.ts', ...WORKER_ENTRY },
    outdir: folder,
    chunkNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    external: ['libsql'],
    banner: { js: REQUIRE_SHIM },
    define: {
      __VERSION__: JSON.stringify(manifest.version),
      __SQLITE_WORKER__: '"./sqlite-worker.js"',
    },
    logLevel: 'warning',
    write: false,
  };
}

/**
 * Replaces the program in `folder`, leaving no chunk of an earlier build.
 * @param {string} folder
 * @param {import('esbuild').OutputFile[]} files
 */
export function writeProgram(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    if (name.endsWith('.js')) rmSync(join(folder, name));
  }
  for (const { path, text } of files) {
    if (path !== join(folder, 'beetle.js')) writeFileSync(path, text);
    else writeFileSync(path, SHEBANG + text, { mode: 0o755 });
  }
}

/**
 * Resolves to the files that it bundled.
 * @param {string} folder
 */
export async function buildProgram(folder) {
  const { outputFiles, metafile } = await build({ ...programOptions(folder), metafile: true });
  writeProgram(folder, outputFiles);
  return Object.keys(metafile.inputs);
}
