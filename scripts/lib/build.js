import { join, relative } from 'node:path';
import { STDERR_ONLY, succeeds } from './child.js';
import { setupEnvironment } from './environment.js';
import { Failure } from './failure.js';
import { filesUnder } from './files.js';
import { ensureInstalled, LOCKFILE } from './install.js';
import { runUnlessFresh } from './step.js';
import { CACHE, DIST, ROOT, sourcePackages, TOOLING } from './workspace.js';

const TEST_ONLY = /\.test\.tsx?$|[\\/]testing[\\/]/;

/** Installs, then builds the program and its pages into `folder`, unless they are up to date. */
export async function ensureBuilt(folder = DIST) {
  await ensureInstalled();
  await runUnlessFresh({
    stamp: join(CACHE, 'stamps', encodeURIComponent(relative(ROOT, folder))),
    inputs: [LOCKFILE, join(ROOT, 'package.json'), join(ROOT, 'tsconfig.base.json'), ...sources()],
    outputs: () => filesUnder(folder),
    action: () => build(folder),
  });
}

function sources() {
  return sourcePackages()
    .flatMap(filesUnder)
    .filter((file) => !TEST_ONLY.test(relative(ROOT, file)));
}

/** @param {string} folder */
async function build(folder) {
  console.error('Building...');
  const script = join(TOOLING, 'src', 'build.js');
  const options = { env: setupEnvironment(process.env), stdio: STDERR_ONLY };
  if (await succeeds([process.execPath, script, folder], options)) return;
  throw new Failure('The build failed: see above.');
}
