import { join } from 'node:path';
import { ensureBuilt } from '../lib/build.js';
import { Failure } from '../lib/failure.js';
import { ensureFirefox } from '../lib/firefox.js';
import { runSuite } from '../lib/test-runners.js';
import { ensureWebKit } from '../lib/webkit.js';
import { E2E } from '../lib/workspace.js';

/** What sets up each project of the suite. */
const ENGINES = new Map([
  ['firefox', ensureFirefox],
  ['webkit', ensureWebKit],
]);

/** @param {string[]} names engines; all of them when there are none */
export async function run(names) {
  const known = [...ENGINES.keys()];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`There is no engine "${unknown}". Try ${known.join(' or ')}.`);
  const chosen = names.length > 0 ? names : known;
  await ensureBuilt();
  for (const name of chosen) await ENGINES.get(name)?.();
  await runSuite([], { playwright: ['--config', join(E2E, 'engines'), '--project', ...chosen] });
}
