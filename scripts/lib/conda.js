import { STDERR_ONLY, succeeds } from './child.js';
import { findProgram } from './find-program.js';

/**
 * Installs a package from conda-forge into a folder of its own, if there is a micromamba to do it.
 * @param {string} name
 * @param {string} folder
 * @param {string[]} [options] more of micromamba's
 */
export async function installWithMicromamba(name, folder, options = []) {
  const micromamba = findProgram({ names: ['micromamba'] });
  if (!micromamba) return;
  console.error(`Installing ${name} with micromamba...`);
  const create = ['create', '--yes', '--quiet', '--prefix', folder];
  const from = ['--override-channels', '--channel', 'conda-forge'];
  await succeeds([micromamba, ...create, ...from, ...options, name], { stdio: STDERR_ONLY });
}
