import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { scratch } from '../testing/scratch.js';

const ADAPT = `import { adaptToNpm } from '${new URL('./npm.js', import.meta.url)}';
  adaptToNpm('start');`;

it.each([
  ['start', 'typed'],
  ['test', 'package'],
])('under "npm %s", the start task works in the %s folder', (script, expected) => {
  const { path, write } = scratch();
  const task = write('package/task.mjs', `${ADAPT} process.stdout.write(process.cwd());`);
  write('typed/file');
  const env = { ...process.env, npm_lifecycle_event: script, INIT_CWD: path('typed') };
  const folder = execFileSync(process.execPath, [task], { cwd: path('package'), env });
  expect(String(folder)).toBe(path(expected));
});

// Windows has no SIGTERM to pass on.
it.skipIf(process.platform === 'win32')('stops when the shell above it is killed', async () => {
  const task = scratch().write(
    'task.mjs',
    `${ADAPT}
    const alive = setTimeout(() => {}, 60_000);
    process.on('SIGTERM', () => { console.log('stopped'); clearTimeout(alive); });
    console.error('ready');`,
  );
  const env = { ...process.env, npm_lifecycle_event: 'start' };
  const shell = spawn('sh', ['-c', '"$0" "$1"; true', process.execPath, task], { env });
  const output = text(shell.stdout);
  await once(shell.stderr, 'data');
  shell.kill();
  expect(await output).toBe('stopped\n');
});
