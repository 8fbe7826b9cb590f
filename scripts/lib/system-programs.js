import { spawnSync } from 'node:child_process';
import { findOrInstall, installWithApt } from './apt.js';
import { Failure } from './failure.js';

/** What the tests run besides a browser, with the setting for each. A name is also its Debian package's. */
const SETTINGS = {
  python3: 'BEETLE_PYTHON',
  'redis-server': 'BEETLE_REDIS_SERVER',
  nginx: 'BEETLE_NGINX',
  caddy: 'BEETLE_CADDY',
};

const NSS_WRAPPER = 'libnss_wrapper.so';

/** Finds or installs each program, and leaves its path in its setting for the tests. */
export async function ensureSystemPrograms() {
  for (const name of /** @type {(keyof typeof SETTINGS)[]} */ (Object.keys(SETTINGS))) {
    process.env[SETTINGS[name]] = await ensureSystemProgram(name);
  }
  if (process.platform === 'linux' && !(await offerNssWrapper())) {
    console.error('One test of nginx will be skipped. To run it, install libnss-wrapper.');
  }
}

/**
 * Finds or installs the library that gives a program a hosts file of its own, and leaves its name in
 * a setting for the tests. Resolves to whether it is there.
 */
async function offerNssWrapper() {
  const env = { ...process.env, LD_PRELOAD: NSS_WRAPPER };
  const loads = () => spawnSync('true', { env }).stderr?.length === 0;
  if (!loads()) await installWithApt('libnss-wrapper');
  if (!loads()) return false;
  process.env.BEETLE_NSS_WRAPPER = NSS_WRAPPER;
  return true;
}

/**
 * The path of a program, which is installed if it has to be and can be.
 * @param {keyof typeof SETTINGS} name
 */
export async function ensureSystemProgram(name) {
  const setting = SETTINGS[name];
  const path = await findOrInstall({ setting, names: [name], places: [`/usr/sbin/${name}`] }, name);
  if (path) return path;
  if (process.platform === 'win32') {
    throw new Failure(`${name} is needed. Run this in WSL, or set ${setting} to its path.`);
  }
  const install =
    process.platform === 'darwin'
      ? `brew install ${name.replace('-server', '')}`
      : `sudo apt-get install ${name}`;
  throw new Failure(`${name} is needed. Run "${install}", or set ${setting} to its path.`);
}
