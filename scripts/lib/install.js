import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { STDERR_ONLY, succeeds } from './child.js';
import { setupEnvironment } from './environment.js';
import { Failure } from './failure.js';
import { runUnlessFresh } from './step.js';
import { BENCH, E2E, manifest, ROOT, sourcePackages } from './workspace.js';

export const LOCKFILE = join(ROOT, 'pnpm-lock.yaml');

const PNPM_INSTALL = [
  'install',
  '--frozen-lockfile',
  // Otherwise our own `prepare` would start this install again.
  '--ignore-scripts',
  '--config.confirm-modules-purge=false',
  '--config.update-notifier=false',
  '--reporter=append-only',
];

/** Installs the workspace's dependencies with the pinned pnpm, unless they are up to date. */
export function ensureInstalled() {
  const packages = [ROOT, E2E, BENCH, ...sourcePackages()];
  return runUnlessFresh({
    stamp: join(ROOT, 'node_modules', '.beetle-installed'),
    inputs: [
      LOCKFILE,
      join(ROOT, 'pnpm-workspace.yaml'),
      ...packages.map((folder) => join(folder, 'package.json')),
    ],
    outputs: () => packages.map((folder) => join(folder, 'node_modules')),
    action: install,
  });
}

async function install() {
  console.error('Installing dependencies...');
  const options = { env: setupEnvironment(process.env), stdio: STDERR_ONLY };
  if (await succeeds([...pnpm(), ...PNPM_INSTALL], options)) return;
  throw new Failure('Installing dependencies failed: see above. It needs the npm registry.');
}

/**
 * The command for the pinned pnpm.
 * @returns {import('./child.js').Command}
 */
export const pnpm = () => [
  ...npmProgram('npx'),
  '--yes',
  '--prefer-offline',
  `pnpm@${manifest.config.pnpm}`,
];

/**
 * The command for npm or npx. It prefers the script to the launcher, which on Windows needs a shell.
 * @param {'npm' | 'npx'} name
 * @returns {import('./child.js').Command}
 */
export function npmProgram(name) {
  const script = [
    dirname(process.env.npm_execpath ?? process.execPath),
    join(dirname(process.execPath), 'node_modules', 'npm', 'bin'),
  ]
    .map((folder) => join(folder, `${name}-cli.js`))
    .find(existsSync);
  return script ? [process.execPath, script] : [name];
}
