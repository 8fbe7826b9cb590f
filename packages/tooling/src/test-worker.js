import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { CACHE } from '../../../scripts/lib/workspace.js';
import { programOptions, WORKER_ENTRY } from './program.js';

export const TEST_WORKER = join(CACHE, 'vitest', 'sqlite-worker.js');

/** Vitest does not compile what a worker thread loads, so that is bundled before the tests. */
export async function setup() {
  const folder = dirname(TEST_WORKER);
  const { outputFiles } = await build({ ...programOptions(folder), entryPoints: WORKER_ENTRY });
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of outputFiles) {
    // Another run may be loading it.
    writeFileSync(`${path}.${process.pid}`, text);
    renameSync(`${path}.${process.pid}`, path);
  }
}
