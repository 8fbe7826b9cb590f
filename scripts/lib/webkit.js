import { findOrInstall } from './apt.js';
import { Failure } from './failure.js';

/** The driver brings its own browser, which needs a display. */
const PROGRAMS = [
  { setting: 'BEETLE_WEBKIT_DRIVER', name: 'WebKitWebDriver', debianPackage: 'webkit2gtk-driver' },
  { setting: 'BEETLE_XVFB', name: 'Xvfb', debianPackage: 'xvfb' },
];

/** Finds or installs what runs WebKitGTK, and leaves each path in its setting for the tests. */
export async function ensureWebKit() {
  if (process.platform !== 'linux') {
    throw new Failure(
      'WebKitGTK needs Linux. Run "npm run test:browsers -- firefox" for the rest.',
    );
  }
  for (const { setting, name, debianPackage } of PROGRAMS) {
    const path = await findOrInstall({ setting, names: [name] }, debianPackage);
    const advice = `Run "sudo apt-get install ${debianPackage}", or set ${setting} to its path.`;
    if (!path) throw new Failure(`${name} is needed. ${advice}`);
    process.env[setting] = path;
  }
}
