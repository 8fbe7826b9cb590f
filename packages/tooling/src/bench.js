// Usage: node bench.js ENTRY. Node 20 cannot run TypeScript, so a benchmark is bundled first.
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { CACHE } from '../../../scripts/lib/workspace.js';
import { programOptions, WORKER_ENTRY } from './program.js';

const [entry] = process.argv.splice(2, 1);
if (!entry) throw new Error('Name the benchmark to run.');

// As deep in the checkout as scripts/lib, whose paths are worked out from its own.
const folder = join(CACHE, 'bench');
const name = basename(dirname(entry));
await build({
  ...programOptions(folder),
  entryPoints: { [name]: entry, ...WORKER_ENTRY },
  splitting: false,
  write: true,
});
await import(pathToFileURL(join(folder, `${name}.js`)).href);
