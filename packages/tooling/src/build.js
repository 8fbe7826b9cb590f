// Usage: node build.js FOLDER. A process of its own, so that a server never carries the bundlers.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildLibrary } from './library.js';
import { noticesOf } from './notices.js';
import { buildProgram } from './program.js';
import { buildSingleFile } from './single-file.js';
import { buildWeb } from './web.js';

const [target] = process.argv.slice(2);
if (!target) throw new Error('Name the folder to build into.');
const folder = resolve(target);

const results = await Promise.allSettled([
  buildProgram(folder),
  buildLibrary(join(folder, 'library')),
  buildWeb(join(folder, 'web')).then(async (files) => {
    await buildSingleFile(join(folder, 'beetle-drive.html'));
    return files;
  }),
]);
const bundled = results.flatMap((result) => {
  if (result.status === 'fulfilled') return result.value;
  console.error(result.reason instanceof Error ? result.reason.message : result.reason);
  process.exitCode = 1;
  return [];
});
if (!process.exitCode) writeFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), noticesOf(bundled));
