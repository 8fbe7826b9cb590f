import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findOrInstall, installWithApt } from '../lib/apt.js';
import { ensureChromium } from '../lib/chromium.js';
import { installWithMicromamba } from '../lib/conda.js';
import { makeDownload } from '../lib/download/make.js';
import { Failure } from '../lib/failure.js';
import { findProgram } from '../lib/find-program.js';
import { ensureInstalled } from '../lib/install.js';
import { runSuite } from '../lib/test-runners.js';
import { CACHE, E2E } from '../lib/workspace.js';

const ZIPS = join(CACHE, 'downloads');

/** What sets up each project of the suite. */
const SYSTEMS = new Map([
  ['native', setUpNative],
  ['wine', setUpWine],
]);

/** @param {string[]} names systems; when there are none, this one, and on Linux also Wine */
export async function run(names) {
  const unknown = names.find((name) => !SYSTEMS.has(name));
  if (unknown) throw new Failure(`There is no system "${unknown}". Try native or wine.`);
  const usual = process.platform === 'linux' ? ['native', 'wine'] : ['native'];
  const chosen = names.length > 0 ? names : usual;
  await ensureInstalled();
  process.env.BEETLE_CHROMIUM = await ensureChromium();
  if (process.platform === 'linux' && !(await findOrInstall({ names: ['unzip'] }, 'unzip'))) {
    throw new Failure('unzip is needed. Run "sudo apt-get install unzip".');
  }
  for (const name of chosen) await SYSTEMS.get(name)?.();
  await runSuite([], { playwright: ['--config', join(E2E, 'download'), '--project', ...chosen] });
}

async function setUpNative() {
  process.env.BEETLE_ZIP = resolve(process.env.BEETLE_ZIP || (await makeDownload(ZIPS, {})));
}

async function setUpWine() {
  if (!findProgram({ names: ['wine'] })) {
    for (const name of ['wine64', 'wine']) await installWithApt(name);
  }
  if (!findProgram({ names: ['wine'] })) {
    throw new Failure('Wine is needed. Run "sudo apt-get install wine wine64".');
  }
  const given = process.env.BEETLE_WINDOWS_ZIP;
  const zip = given || (await makeDownload(ZIPS, { node: await ensureWindowsNode() }));
  process.env.BEETLE_WINDOWS_ZIP = resolve(zip);
}

async function ensureWindowsNode() {
  const folder = join(CACHE, 'windows-node');
  const node = join(folder, 'node.exe');
  if (!existsSync(node)) await installWithMicromamba('nodejs=22', folder, ['--platform', 'win-64']);
  if (existsSync(node)) return node;
  throw new Failure(
    "Windows's Node is needed. Install micromamba and try again, or set BEETLE_WINDOWS_ZIP to a download.",
  );
}
