import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');
export const BENCH = join(ROOT, 'bench');
export const CACHE = join(ROOT, '.cache');
export const DIST = join(ROOT, 'dist');
export const E2E = join(ROOT, 'e2e');
export const SCRIPTS = join(ROOT, 'scripts');
export const TOOLING = join(ROOT, 'packages', 'tooling');
export const WEB_APP = join(ROOT, 'apps', 'web');

/** @type {{ version: string, engines: { node: string }, config: { pnpm: string } }} */
export const manifest = readJson(join(ROOT, 'package.json'));

/** @param {string} file */
export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** The folder of every package under packages/ and apps/. */
export function sourcePackages() {
  return ['packages', 'apps']
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')));
}
