import { ensureBuilt } from '../lib/build.js';
import { runSuite } from '../lib/test-runners.js';

/** Tests in these folders may start a process: the program, Redis or a tool. */
const WITH_PROCESSES = ['apps/server', 'e2e', 'scripts'];

/** @param {string[]} filters parts of file names */
export async function run(filters) {
  // The pages' modules import the compiled catalogues.
  await ensureBuilt();
  await runSuite(filters, { vitest: WITH_PROCESSES.map((folder) => `--exclude=${folder}/**`) });
}
