import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../failure.js';
import { requireNode } from '../node-version.js';
import { manifest } from '../workspace.js';
import { readExecutable } from './executable.js';

/** @typedef {import('./executable.js').Executable} Executable */
/** @typedef {Executable & { version: string }} Node */

const GLIBC =
  /^((\/lib(64)?\/)?ld-linux[\w-]*|lib(c|m|dl|rt|pthread|resolv|atomic|gcc_s|stdc\+\+))\.so\.\d+$/;
/** Windows has too many libraries to list, so these are the ones that it is known to lack. */
const NOT_IN_WINDOWS = /^(vcruntime|msvcp\d|lib|node)/i;
/** Where Node's own archives, and then Linux's packages, keep it, from the program's folder. */
const LICENCES = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'];

/**
 * Reads a Node for a download, refusing one that would not run the game on another computer.
 * @param {string} path
 * @returns {Node}
 */
export function readNode(path) {
  const node = readExecutable(path);
  requireSelfContained(node, 'Give --node a build from https://nodejs.org.');
  // Every build holds the address of its own headers, as `process.release.headersUrl`.
  const version = /node-v(\d+\.\d+\.\d+)-headers/.exec(node.bytes.toString('latin1'))?.[1];
  if (!version) throw new Failure(`${path} is not a release of Node.`);
  requireNode(manifest.engines.node, version);
  return { ...node, version };
}

/**
 * @param {string} path
 * @param {Node} node the one that it will lie beside
 */
export function readCloudflared(path, node) {
  const program = readExecutable(path);
  // Windows and macOS on ARM run x64 programs too.
  const isEmulated = node.platform !== 'linux' && program.arch === 'x64';
  if (program.platform !== node.platform || (program.arch !== node.arch && !isEmulated)) {
    const [its, wanted] = [program, node].map(({ platform, arch }) => `${platform}-${arch}`);
    throw new Failure(`${path} is for ${its}, but the download is for ${wanted}.`);
  }
  requireSelfContained(program, "Give --cloudflared one of Cloudflare's own builds.");
  return program;
}

/** @type {(program: Executable, remedy: string) => void} */
function requireSelfContained({ path, platform, libraries }, remedy) {
  const foreign = libraries.filter((name) => {
    if (platform === 'linux') return !GLIBC.test(name);
    if (platform === 'darwin') return !/^\/(usr\/lib|System)\//.test(name);
    return NOT_IN_WINDOWS.test(name) || existsSync(join(dirname(path), name));
  });
  if (foreign.length === 0) return;
  throw new Failure(`${path} needs ${foreign.join(', ')}, which other computers lack. ${remedy}`);
}

/**
 * The licence that came with a Node. For a bare executable, it is that of the running Node, and says so.
 * @param {Node} node
 */
export function licenceOf({ path, version }) {
  const own = licenceBeside(path);
  if (own) return own;
  const ours = licenceBeside(process.execPath);
  if (!ours) throw new Failure(`Node's licence is missing. Put its LICENSE file beside ${path}.`);
  console.error(`No LICENSE lies beside ${path}, so that of Node ${process.version} is used.`);
  const exact = `https://github.com/nodejs/node/blob/v${version}/LICENSE`;
  return `This text came with Node ${process.version}. That of v${version} is at ${exact}\n\n${ours}`;
}

/** @param {string} program */
function licenceBeside(program) {
  return LICENCES.map((place) => join(dirname(realpathSync(program)), place))
    .filter(existsSync)
    .map((file) => readFileSync(file, 'utf8'))
    .find((text) => text.startsWith('Node.js is licensed'));
}
