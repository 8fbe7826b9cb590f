import { ensureBuilt } from '../lib/build.js';
import { ensureChromium } from '../lib/chromium.js';
import { ensureSystemPrograms } from '../lib/system-programs.js';
import { runSuite } from '../lib/test-runners.js';

/** @param {string[]} filters parts of file names, which also find the tests of `test:screens` */
export async function run(filters) {
  await setUp();
  await runSuite(filters, { vitest: [], playwright: filters.length > 0 ? [] : ['--project=main'] });
}

export async function setUp() {
  await ensureBuilt();
  process.env.BEETLE_CHROMIUM = await ensureChromium();
  await ensureSystemPrograms();
}
