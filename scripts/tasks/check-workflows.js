import { join } from 'node:path';
import { succeeds } from '../lib/child.js';
import { installWithMicromamba } from '../lib/conda.js';
import { Failure } from '../lib/failure.js';
import { filesUnder } from '../lib/files.js';
import { findProgram } from '../lib/find-program.js';
import { CACHE, ROOT } from '../lib/workspace.js';

const FOLDER = join(CACHE, 'actionlint');
const ACTIONLINT = { names: ['actionlint'], places: [join(FOLDER, 'bin', 'actionlint')] };

/** Checks the GitHub Actions workflows. */
export async function run() {
  if (!findProgram(ACTIONLINT)) await installWithMicromamba('actionlint', FOLDER);
  const actionlint = findProgram(ACTIONLINT);
  if (!actionlint) throw new Failure('actionlint is needed. Install it, or micromamba.');
  const workflows = filesUnder(join(ROOT, '.github', 'workflows'));
  if (!(await succeeds([actionlint, ...workflows]))) throw new Failure('Failed: workflows.');
  console.log('The workflows are clean.');
}
