import { existsSync, realpathSync } from 'node:fs';
import { extname, join, relative, resolve } from 'node:path';
import { Failure } from '../failure.js';
import { filesUnder } from '../files.js';
import { DIST, manifest, ROOT, readJson } from '../workspace.js';
import { readWhole } from './executable.js';
import { licenceOf } from './programs.js';

/** @typedef {import('./programs.js').Node} Node */
/** @typedef {{ name: string, data: Buffer | string, isProgram?: boolean }} Entry */

const SOURCE = join(ROOT, 'download');
const LAUNCHER_ENDINGS = { win32: 'cmd', darwin: 'command', linux: 'sh' };
const LIBSQL_ENDINGS = { win32: '-msvc', darwin: '', linux: '-gnu' };
/** @type {Record<string, string>} */
const MEDIA_TYPES = { '.svg': 'image/svg+xml', '.woff2': 'font/woff2' };

/**
 * Every file of a download, by its path in the "Beetle Drive" folder. The game must be built.
 * @param {Node} node
 * @param {import('./executable.js').Executable} [cloudflared]
 * @returns {Entry[]}
 */
export function contentsOf(node, cloudflared) {
  const exe = node.platform === 'win32' ? '.exe' : '';
  const tunnel = cloudflared && [
    { name: `program/cloudflared${exe}`, data: cloudflared.bytes, isProgram: true },
    copy(join(SOURCE, 'cloudflared-licence.txt'), 'Licences/cloudflared.txt'),
  ];
  return [
    launcher(node),
    { name: 'Read me.html', data: readMe() },
    copy(join(DIST, 'beetle-drive.html'), 'Play on this device.html'),
    copy(join(ROOT, 'LICENSE'), 'Licences/Beetle Drive.txt'),
    copy(join(DIST, 'THIRD-PARTY-NOTICES.txt'), 'Licences/THIRD-PARTY-NOTICES.txt'),
    { name: 'Licences/Node.js.txt', data: licenceOf(node) },
    { name: `program/node${exe}`, data: node.bytes, isProgram: true },
    { name: 'program/package.json', data: '{ "type": "module" }\n' },
    ...copyAll(DIST, 'program').filter(({ name }) => !name.startsWith('program/library/')),
    ...(hasSqlite(node) ? [] : libsql(node)),
    ...(tunnel ?? []),
  ];
}

/** @type {(file: string, name: string) => Entry} */
const copy = (file, name) => ({ name, data: readWhole(file) });

/** @type {(folder: string, name: string) => Entry[]} */
const copyAll = (folder, name) =>
  filesUnder(folder).map((file) =>
    copy(file, `${name}/${relative(folder, file).replaceAll('\\', '/')}`),
  );

/** @type {(node: Node) => Entry} */
function launcher({ platform }) {
  const isWindows = platform === 'win32';
  const text = String(readWhole(join(SOURCE, isWindows ? 'launcher.cmd' : 'launcher.sh')));
  // With bare line feeds, cmd can miss a label.
  const data = isWindows ? text.replace(/\r?\n/g, '\r\n') : text;
  return { name: `Start Beetle Drive.${LAUNCHER_ENDINGS[platform]}`, data, isProgram: true };
}

/** With its pictures and typeface inside it, so that it also opens from within the zip. */
export function readMe() {
  return String(readWhole(join(SOURCE, 'read-me.html')))
    .replace('{{version}}', manifest.version)
    .replace(/(?<=")\.\.\/[^"]+/g, (path) => {
      const data = readWhole(resolve(SOURCE, path)).toString('base64');
      return `data:${MEDIA_TYPES[extname(path)]};base64,${data}`;
    });
}

/** `node:sqlite` needs no flag from 22.13, and from 23.4. @param {Node} node */
function hasSqlite({ version }) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major >= 24 || (major === 23 && minor >= 4) || (major === 22 && minor >= 13);
}

/** The package, what it requires and its one binary, with their licences. @param {Node} node */
function libsql({ platform, arch, version }) {
  const binary = `@libsql/${platform}-${arch}${LIBSQL_ENDINGS[platform]}`;
  const link = join(ROOT, 'node_modules', 'libsql');
  // pnpm puts a package's dependencies beside it.
  const modules = existsSync(link) ? join(realpathSync(link), '..') : ROOT;
  // On Windows it would also need the Visual C++ runtime to be installed.
  if (platform === 'win32' || !existsSync(join(modules, binary))) {
    throw new Failure(
      `Node ${version} has no SQLite, and libsql cannot be packed for ${platform}-${arch} here. Give --node 22.13 or later.`,
    );
  }
  const names = ['libsql', ...Object.keys(readJson(join(link, 'package.json')).dependencies)];
  return [
    ...[...names, binary].flatMap((name) =>
      copyAll(join(modules, name), `program/node_modules/${name}`),
    ),
    ...names.map((name) =>
      copy(join(modules, name, 'LICENSE'), `Licences/${name.replace(/@|\/.*/g, '')}.txt`),
    ),
  ];
}
