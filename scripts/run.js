// Stands behind every npm script: `node scripts/run.js TASK [ARGS]`.
// Keep this file and its static imports readable by old Nodes, so that they can be told why not.
import { Failure } from './lib/failure.js';
import { requireNode } from './lib/node-version.js';
import { adaptToNpm } from './lib/npm.js';
import { manifest } from './lib/workspace.js';

const TASKS = [
  'start',
  'beetle',
  'build',
  'dev',
  'test',
  'test:unit',
  'test:screens',
  'test:browsers',
  'test:drivers',
  'test:download',
  'check',
  'check:workflows',
  'package',
  'pictures',
  'format',
  'bench',
];

async function main() {
  requireNode(manifest.engines.node, process.versions.node);
  const [name = '', ...args] = process.argv.slice(2);
  if (!TASKS.includes(name)) throw new Failure(`Name a task: ${TASKS.join(', ')}.`);
  adaptToNpm(name);
  // Windows allows no colon in a file's name.
  const task = await import(`./tasks/${name.replace(':', '-')}.js`);
  await task.run(args);
}

main().catch((error) => {
  console.error(error instanceof Failure ? error.message : error);
  process.exit(1);
});
