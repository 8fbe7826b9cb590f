import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { tool } from '../scripts/lib/child.js';
import { ROOT, TOOLING } from '../scripts/lib/workspace.js';
import { runNode } from './support/program.ts';
import { PROGRAM, scratchFolder } from './support/server.ts';

// A project with the manifest and the library alone: no server code, and no dependencies.
const cwd = scratchFolder();
const installed = join(cwd, 'node_modules', 'beetle-drive');
cpSync(join(dirname(PROGRAM), 'library'), join(installed, 'dist', 'library'), { recursive: true });
cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
afterAll(() => rmSync(cwd, { recursive: true }));

const [, EXAMPLE] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8'));

test('the documented example prints what its comments say', async () => {
  const printed = [...EXAMPLE.matchAll(/; \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');
  const result = await runNode(['--input-type=module', '-'], { cwd, input: EXAMPLE });
  expect(result).toEqual({ code: 0, stdout: printed, stderr: '' });
});

test('its declarations accept the example, and catch a mistake', async () => {
  const mistake =
    "// @ts-expect-error\nnew Beetle('french');\n// @ts-expect-error\ndice.faces[0]?.length;\n";
  writeFileSync(join(cwd, 'example.mts'), EXAMPLE + mistake);
  const [, tsc] = tool(TOOLING, 'typescript', 'tsc');
  const result = await runNode(
    [tsc, '--strict', '--noEmit', '--module', 'nodenext', 'example.mts'],
    { cwd },
  );
  expect(result).toEqual({ code: 0, stdout: '', stderr: '' });
});
