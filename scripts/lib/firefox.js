import { join } from 'node:path';
import { findOrInstall } from './apt.js';
import { installWithMicromamba } from './conda.js';
import { Failure } from './failure.js';
import { findProgram } from './find-program.js';
import { CACHE } from './workspace.js';

const DRIVER_FOLDER = join(CACHE, 'geckodriver');

const BROWSER = {
  setting: 'BEETLE_FIREFOX',
  names: ['firefox-esr', 'firefox'],
  places: ['/Applications/Firefox.app/Contents/MacOS/firefox'],
};
const DRIVER = {
  setting: 'BEETLE_GECKODRIVER',
  names: ['geckodriver'],
  places: [join(DRIVER_FOLDER, 'bin', 'geckodriver')],
};

/** Finds or installs Firefox and its driver, and leaves each path in its setting for the tests. */
export async function ensureFirefox() {
  process.env[BROWSER.setting] = (await findOrInstall(BROWSER, 'firefox-esr')) ?? explainBrowser();
  // Debian has no package of it.
  if (!findProgram(DRIVER)) await installWithMicromamba('geckodriver', DRIVER_FOLDER);
  process.env[DRIVER.setting] = findProgram(DRIVER) ?? explainDriver();
}

/** @returns {never} */
function explainBrowser() {
  const install = findProgram({ names: ['apt-get'] })
    ? 'Run "sudo apt-get install firefox-esr"'
    : 'Install it';
  throw new Failure(`Firefox is needed. ${install}, or set ${BROWSER.setting} to its path.`);
}

/** @returns {never} */
function explainDriver() {
  const command = `${process.platform === 'darwin' ? 'brew' : 'cargo'} install geckodriver`;
  throw new Failure(
    `geckodriver is needed. Run "${command}", or install micromamba and try again, or set ${DRIVER.setting} to its path.`,
  );
}
