import { ensureBuilt } from '../lib/build.js';
import { ensureNewestNode } from '../lib/newest-node.js';
import { ensureSystemProgram } from '../lib/system-programs.js';
import { runSuite } from '../lib/test-runners.js';

const STORING = [
  'server/src/store/sqlite/',
  'server/src/store/contract',
  'server/src/store/expiry',
  'server/src/store/retention',
  'e2e/promises/',
  'e2e/crash',
  'e2e/drivers',
  'e2e/operations',
];

/**
 * Runs the tests of storage on the SQLite driver that `npm test` does not use.
 * @param {string[]} filters parts of file names, to run in their place
 */
export async function run(filters) {
  await ensureBuilt();
  process.env.BEETLE_REDIS_SERVER = await ensureSystemProgram('redis-server');
  const builtIn = process.getBuiltinModule('node:sqlite') !== undefined;
  const node = builtIn ? process.execPath : await ensureNewestNode();
  if (builtIn)
    process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --no-experimental-sqlite`;
  console.log(`On ${builtIn ? 'libsql' : 'node:sqlite'}, with ${node}`);
  await runSuite(filters.length > 0 ? filters : STORING, { vitest: [], node });
}
