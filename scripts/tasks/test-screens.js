import { runSuite } from '../lib/test-runners.js';
import { setUp } from './test.js';

/** @param {string[]} filters parts of file names */
export async function run(filters) {
  await setUp();
  await runSuite(filters, { playwright: ['--project=screens'] });
}
