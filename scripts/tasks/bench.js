import { existsSync, readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt } from '../lib/build.js';
import { succeeds } from '../lib/child.js';
import { Failure } from '../lib/failure.js';
import { BENCH, TOOLING } from '../lib/workspace.js';

/** @param {string} name */
const entryOf = (name) => join(BENCH, name, 'run.ts');

/** @param {string[]} names folders in bench/; all of them when there are none */
export async function run(names) {
  const known = readdirSync(BENCH).filter((name) => existsSync(entryOf(name)));
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`There is no benchmark "${unknown}". Try ${known.join(', ')}.`);
  await ensureBuilt();
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(`${cpus().length} x ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}`);
  for (const name of names.length > 0 ? names : known) {
    console.log(`\n## ${name}\n`);
    if (!(await succeeds([process.execPath, join(TOOLING, 'src', 'bench.js'), entryOf(name)])))
      process.exitCode = 1;
  }
}
