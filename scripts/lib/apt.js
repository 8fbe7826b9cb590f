import { STDERR_ONLY, succeeds } from './child.js';
import { findProgram } from './find-program.js';

/**
 * Tries to install a Debian package, where that needs no password. Look for its program afterwards.
 * @param {string} name
 */
export async function installWithApt(name) {
  const apt = process.getuid?.() === 0 && findProgram({ names: ['apt-get'] });
  if (!apt) return;
  console.error(`Installing ${name} with apt...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const options = { env, stdio: STDERR_ONLY };
  // One unreachable source fails the update, yet the install may still work.
  await succeeds([apt, 'update', '-qq'], options);
  await succeeds([apt, 'install', '-qq', '--yes', '--no-install-recommends', name], options);
}

/**
 * The path of a program, after installing its Debian package if it has to be and can be.
 * @param {import('./find-program.js').Wanted} wanted
 * @param {string} debianPackage
 */
export async function findOrInstall(wanted, debianPackage) {
  if (!findProgram(wanted)) await installWithApt(debianPackage);
  return findProgram(wanted);
}
