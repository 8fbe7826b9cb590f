import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tool } from './lib/child.js';
import { LOCKFILE } from './lib/install.js';
import { ROOT, readJson, TOOLING } from './lib/workspace.js';
import { scratch } from './testing/scratch.js';

it('keeps download addresses out of the lockfile, so that any registry mirror works', () => {
  expect(readFileSync(LOCKFILE, 'utf8')).not.toMatch(/tarball:/);
});

/** What the linter, set up as in this repository, says about one file. */
function lint(file, source) {
  const { folder, write } = scratch();
  const { linter, overrides } = readJson(join(ROOT, 'biome.json'));
  write('biome.json', JSON.stringify({ linter, overrides }));
  write(file, source);
  const [node, biome] = tool(TOOLING, '@biomejs/biome', 'biome');
  const { status, stderr } = spawnSync(node, [biome, 'lint'], { cwd: folder, encoding: 'utf8' });
  return status === 0 ? 'clean' : stderr;
}

it.each([
  ['packages/engine/src/a.ts', 'node:fs', 'noNodejsModules'],
  ['packages/engine/src/a.ts', '@beetle/protocol', 'noRestrictedImports'],
  ['packages/engine/src/a.ts', '../../client/src/index.ts', 'noRestrictedImports'],
  ['packages/protocol/src/a.ts', '@beetle/client', 'noRestrictedImports'],
  ['packages/client/src/a.ts', '@beetle/server', 'noRestrictedImports'],
  ['apps/web/src/a.tsx', '@beetle/server', 'noRestrictedImports'],
  ['apps/server/src/rooms/a.ts', 'socket.io', 'noRestrictedImports'],
  ['apps/server/src/rooms/a.ts', '@beetle/engine', 'clean'],
  ['apps/server/src/rooms/a.test.ts', 'socket.io', 'clean'],
  ['apps/server/src/socket/a.ts', 'socket.io', 'clean'],
])('lints %s importing %s as %s', (file, module, verdict) => {
  expect(lint(file, `export { thing } from '${module}';\n`)).toContain(verdict);
});

it.each([
  ['noFloatingPromises', 'async function save() {}\nsave();\n'],
  ['noExplicitAny', 'export const value: any = 1;\n'],
])('enforces %s in tests too', (rule, source) => {
  expect(lint('e2e/a.test.ts', source)).toContain(rule);
});
