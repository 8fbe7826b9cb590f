import { join } from 'node:path';
import { runSuite } from '../lib/test-runners.js';
import { ROOT } from '../lib/workspace.js';
import { setUp } from './test.js';

/** Follows the guides in a browser, and keeps their pictures. @param {string[]} names of guides */
export async function run(names) {
  await setUp();
  process.env.BEETLE_GUIDE_PICTURES = join(ROOT, 'docs', 'pictures');
  const files = (names.length > 0 ? names : ['']).map((name) => `guides/${name}`);
  await runSuite(files, { playwright: [] });
}
