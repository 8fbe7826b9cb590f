import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { tool } from '../../../scripts/lib/child.js';
import { ROOT, TOOLING } from '../../../scripts/lib/workspace.js';

const ENTRY = 'library/src/index';
const SPECIFIER = /(from |import\()(['"])([^'"]+)\2/g;

/**
 * Builds what `import 'beetle-drive'` loads: one file that imports nothing, and its declarations.
 * Resolves to the files that it bundled.
 * @param {string} folder
 */
export async function buildLibrary(folder) {
  rmSync(folder, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`packages/${ENTRY}.ts`],
    outfile: join(folder, 'index.js'),
    bundle: true,
    metafile: true,
    format: 'esm',
    target: 'es2022',
    logLevel: 'warning',
  });
  writeFileSync(join(folder, 'index.d.ts'), `export * from './types/${ENTRY}.js';\n`);
  const emitted = mkdtempSync(join(tmpdir(), 'beetle-types-'));
  try {
    for (const name of ['engine', 'library']) await emitDeclarations(name, emitted);
    copyDeclarations(emitted, join(folder, 'types'));
  } finally {
    rmSync(emitted, { recursive: true, force: true });
  }
  return Object.keys(metafile.inputs);
}

/**
 * @param {string} name a folder in packages/
 * @param {string} outDir
 */
async function emitDeclarations(name, outDir) {
  const [node = '', ...tsc] = tool(TOOLING, 'typescript', 'tsc');
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly'];
  const places = ['--project', `packages/${name}`, '--rootDir', 'packages', '--outDir', outDir];
  await promisify(execFile)(node, [...tsc, ...flags, ...places], { cwd: ROOT }).catch((error) => {
    throw new Error(error.stdout || error.message);
  });
}

/**
 * Copies the declarations that the entry reaches, with workspace imports turned into paths.
 * @param {string} from
 * @param {string} to
 */
function copyDeclarations(from, to) {
  const modules = new Set([ENTRY]);
  for (const module of modules) {
    const here = posix.dirname(module);
    const text = readFileSync(join(from, `${module}.d.ts`), 'utf8');
    const relinked = text.replace(SPECIFIER, (_, lead, quote, specifier) => {
      const target = moduleNamed(specifier, here);
      modules.add(target);
      return `${lead}${quote}./${posix.relative(here, target)}.js${quote}`;
    });
    const file = join(to, `${module}.d.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, relinked);
  }
}

/**
 * @param {string} specifier
 * @param {string} folder
 */
function moduleNamed(specifier, folder) {
  if (specifier.startsWith('.')) return posix.join(folder, specifier.replace(/\.ts$/, ''));
  if (specifier.startsWith('@beetle/')) return `${specifier.slice('@beetle/'.length)}/src/index`;
  throw new Error(`The library's types need "${specifier}", which its users would not have.`);
}
