import { expect, it } from 'vitest';
import { scratch } from '../../testing/scratch.js';
import { licenceOf, readCloudflared, readNode } from './programs.js';

const SYSTEM = '/usr/lib/libSystem.B.dylib';

/** The header of a program for a Mac with Apple silicon, and the text that names Node's version. */
function macProgram(version, libraries = [SYSTEM]) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  return Buffer.concat([
    words(0xfeedfacf, 0x0100000c, 0, 2, libraries.length, 0, 0, 0),
    ...libraries.flatMap((name) => [
      words(12, 88, 24, 0, 0, 0),
      Buffer.from(name.padEnd(64, '\0')),
    ]),
    Buffer.from(`node-v${version}-headers.tar.gz`),
  ]);
}

const file = (bytes) => scratch().write('node', bytes);

it('tells the system, the processor and the version from the file', () => {
  const node = readNode(file(macProgram('24.1.0')));
  expect(node).toMatchObject({ platform: 'darwin', arch: 'arm64', version: '24.1.0' });
});

it.each([
  ['an old Node', macProgram('18.20.8'), 'this is 18.20.8'],
  [
    'a Node in pieces',
    macProgram('24.1.0', [SYSTEM, '@rpath/libuv.1.dylib']),
    'needs @rpath/libuv',
  ],
  ['another program', macProgram('none'), 'is not a release of Node'],
  ['a file that was cut short', macProgram('24.1.0').subarray(0, 34), 'is not a whole'],
  ['a script', '#!/bin/sh\nexec node "$@"\n', 'is not a whole'],
  ['an empty file', '', 'is not a whole'],
  ['a universal build', Buffer.from('cafebabe00000002', 'hex'), 'two kinds of Mac'],
])('refuses %s', (_, bytes, reason) => {
  expect(() => readNode(file(bytes))).toThrow(reason);
});

it('names a file that is missing', () => {
  const path = scratch().path('node.exe');
  expect(() => readNode(path)).toThrow(`Cannot read ${path}`);
});

it.runIf(process.platform === 'linux')('refuses a real program that needs a library', () => {
  expect(() => readNode('/bin/bash')).toThrow(/needs lib(tinfo|readline|ncurses)/);
});

it("refuses another system's cloudflared", () => {
  const path = file(macProgram('none'));
  expect(readCloudflared(path, { platform: 'darwin', arch: 'arm64' }).path).toBe(path);
  expect(() => readCloudflared(path, { platform: 'win32', arch: 'x64' })).toThrow(
    'is for darwin-arm64, but the download is for win32-x64',
  );
});

it("finds Node's own licence, and passes over a stranger's", () => {
  const { write } = scratch();
  write('bin/LICENSE', 'Some other terms');
  write('LICENSE', 'Node.js is licensed thus');
  expect(licenceOf({ path: write('bin/node') })).toBe('Node.js is licensed thus');
});
