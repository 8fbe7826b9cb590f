import { installWithApt } from './apt.js';
import { Failure } from './failure.js';
import { findProgram } from './find-program.js';

/** What the tests run besides a browser. Each name is also its Debian package's. */
const PROGRAMS = [
  { name: 'python3', setting: 'BEETLE_PYTHON' },
  { name: 'redis-server', setting: 'BEETLE_REDIS_SERVER' },
  { name: 'nginx', setting: 'BEETLE_NGINX' },
];

/** Finds or installs each program, and leaves its path in its setting for the tests. */
export async function ensureSystemPrograms() {
  for (const { name, setting } of PROGRAMS) {
    const find = () => findProgram({ setting, names: [name], places: [`/usr/sbin/${name}`] });
    if (!find()) await installWithApt(name);
    const path = find();
    if (!path) {
      const manager = process.platform === 'darwin' ? 'brew' : 'sudo apt-get';
      throw new Failure(
        `The tests need ${name}. Run "${manager} install ${name}", or set ${setting}.`,
      );
    }
    process.env[setting] = path;
  }
}
