import { createRequire } from 'node:module';
import { join } from 'node:path';
import { installWithApt } from './apt.js';
import { STDERR_ONLY, succeeds, tool } from './child.js';
import { Failure } from './failure.js';
import { findProgram } from './find-program.js';
import { E2E } from './workspace.js';

const SETTING = 'BEETLE_CHROMIUM';
/** Debian's Chromium without a browser's windows, which makes each page much cheaper to open. */
const SHELL = 'chromium-headless-shell';
const NAMES = [
  SHELL,
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chromium-browser',
];
const MAC_PLACES = ['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
  (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
);
const WINDOWS_FOLDERS = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

export const playwright = () => tool(E2E, '@playwright/test', 'playwright');

/** The path of a browser that the tests can drive, if one is installed. */
export function findChromium() {
  const places = [...MAC_PLACES, ...windowsPlaces()];
  return (
    findProgram({ setting: SETTING, names: NAMES, places }) ??
    findProgram({ names: [], places: [downloadedByPlaywright()] })
  );
}

/** The path of a browser that the tests can drive, installing one if need be. */
export async function ensureChromium() {
  for (const install of [() => installWithApt(SHELL), () => installWithApt('chromium'), download]) {
    const found = findChromium();
    if (found) return found;
    await install();
  }
  return findChromium() ?? explainMissing();
}

function windowsPlaces() {
  const folders = WINDOWS_FOLDERS.flatMap((name) => process.env[name] ?? []);
  return WINDOWS_PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
}

/** @returns {string} */
function downloadedByPlaywright() {
  return createRequire(join(E2E, 'package.json'))('@playwright/test').chromium.executablePath();
}

async function download() {
  console.error('Downloading Chromium...');
  await succeeds([...playwright(), 'install', '--no-shell', 'chromium'], { stdio: STDERR_ONLY });
}

/** @returns {never} */
function explainMissing() {
  const command = findProgram({ names: ['apt-get'] })
    ? 'sudo apt-get install chromium'
    : 'node e2e/node_modules/@playwright/test/cli.js install chromium';
  throw new Failure(`The tests need Chromium. Run "${command}", or set ${SETTING} to its path.`);
}
