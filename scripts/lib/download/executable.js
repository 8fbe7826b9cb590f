import { readFileSync } from 'node:fs';
import { Failure } from '../failure.js';

/**
 * @typedef {object} Header
 * @property {'linux' | 'win32' | 'darwin'} platform
 * @property {string | undefined} arch as Node names it
 * @property {string[]} libraries what must be loaded for it to start
 * @typedef {Header & { arch: string, path: string, bytes: Buffer }} Executable
 */

/** By each format's number for the processor. @type {Record<string, Record<number, string>>} */
const ARCHES = {
  elf: { 62: 'x64', 183: 'arm64' },
  pe: { 34404: 'x64', 43620: 'arm64' },
  machO: { 7: 'x64', 12: 'arm64' },
};
const ELF = { interpreter: 3, dynamic: 6, needed: 1 };
const MACH_O_LOAD_DYLIB = 12;
const UNIVERSAL = 'cafebabe';

/**
 * Reads a 64-bit program of any of the three systems, without running it.
 * @param {string} path
 * @returns {Executable}
 */
export function readExecutable(path) {
  const bytes = readWhole(path);
  if (bytes.toString('hex', 0, 4) === UNIVERSAL) {
    throw new Failure(`${path} is for two kinds of Mac at once. Use a build for arm64 or for x64.`);
  }
  const header = headerOf(bytes);
  if (header?.arch) return { ...header, arch: header.arch, path, bytes };
  throw new Failure(`${path} is not a whole x64 or arm64 program for Windows, macOS or Linux.`);
}

/** @param {string} path */
export function readWhole(path) {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${error instanceof Error ? error.message : error}`);
  }
}

/** @param {Buffer} bytes */
function headerOf(bytes) {
  const magic = bytes.toString('hex', 0, 6);
  try {
    if (magic === '7f454c460201') return elf(bytes);
    if (magic.startsWith('cffaedfe')) return machO(bytes);
    return magic.startsWith('4d5a') ? portableExecutable(bytes) : undefined;
  } catch (error) {
    // A file that was cut short points past its own end.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** @type {(bytes: Buffer, at: number) => string} */
const textAt = (bytes, at) => bytes.toString('latin1', at, bytes.indexOf(0, at));

/** The offsets of a table's rows. @type {(start: number, count: number, size: number) => number[]} */
const rows = (start, count, size) => Array.from({ length: count }, (_, row) => start + row * size);

/** Throws a RangeError if the file ends before `end`. @type {(bytes: Buffer, end: number) => void} */
const reach = (bytes, end) => void bytes.readUInt8(Math.max(end - 1, 0));

/** @type {(bytes: Buffer) => Header} */
function elf(bytes) {
  const long = (/** @type {number} */ at) => Number(bytes.readBigUInt64LE(at));
  const loaders = rows(long(32), bytes.readUInt16LE(56), 56)
    .filter((segment) => bytes.readUInt32LE(segment) === ELF.interpreter)
    .map((segment) => textAt(bytes, long(segment + 8)));
  const needed = rows(long(40), bytes.readUInt16LE(60), 64)
    .filter((section) => bytes.readUInt32LE(section + 4) === ELF.dynamic)
    .flatMap((section) => {
      const names = long(long(40) + bytes.readUInt32LE(section + 40) * 64 + 24);
      return rows(long(section + 24), long(section + 32) / 16, 16)
        .filter((entry) => long(entry) === ELF.needed)
        .map((entry) => textAt(bytes, names + long(entry + 8)));
    });
  const arch = ARCHES.elf?.[bytes.readUInt16LE(18)];
  return { platform: 'linux', arch, libraries: [...loaders, ...needed] };
}

/** @type {(bytes: Buffer) => Header} */
function portableExecutable(bytes) {
  const word = (/** @type {number} */ at) => bytes.readUInt32LE(at);
  const start = word(60);
  const arch = ARCHES.pe?.[bytes.readUInt16LE(start + 4)];
  const table = start + 24 + bytes.readUInt16LE(start + 20);
  const sections = rows(table, bytes.readUInt16LE(start + 6), 40);
  for (const section of sections) reach(bytes, word(section + 20) + word(section + 16));
  const inFile = (/** @type {number} */ address) => {
    const section = sections.findLast((at) => word(at + 12) <= address) ?? bytes.length;
    return address - word(section + 12) + word(section + 20);
  };
  const libraries = [];
  for (let entry = inFile(word(start + 144)); word(entry + 12) !== 0; entry += 20) {
    libraries.push(textAt(bytes, inFile(word(entry + 12))));
  }
  return { platform: 'win32', arch, libraries };
}

/** @type {(bytes: Buffer) => Header} */
function machO(bytes) {
  const word = (/** @type {number} */ at) => bytes.readUInt32LE(at);
  const libraries = [];
  for (let at = 32, left = word(16); left > 0; left--, at += word(at + 4)) {
    if (word(at) === MACH_O_LOAD_DYLIB) libraries.push(textAt(bytes, at + word(at + 8)));
  }
  return { platform: 'darwin', arch: ARCHES.machO?.[bytes.readUInt8(4)], libraries };
}
