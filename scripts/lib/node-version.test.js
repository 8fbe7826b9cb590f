import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LOCKFILE } from './install.js';
import { requireNode } from './node-version.js';
import { manifest } from './workspace.js';

const RANGE = manifest.engines.node;

it.each(['20.19.0', '20.100.0', '22.12.0', '23.0.0', '100.0.0'])('accepts Node %s', (version) => {
  expect(() => requireNode(RANGE, version)).not.toThrow();
});

it.each(['8.17.0', '18.20.8', '20.2.0', '20.18.3', '21.7.3', '22.2.0', '22.11.0'])(
  'refuses Node %s',
  (version) => {
    expect(() => requireNode(RANGE, version)).toThrow(
      `needs Node 20.19 or a later 20, or 22.12 or later, and this is ${version}.`,
    );
  },
);

it.each(['20.19.0', '22.12.0', '24.0.0'])('has no dependency that refuses Node %s', (version) => {
  const found = readFileSync(LOCKFILE, 'utf8').matchAll(
    /^ {2}(\S+):\n.*\n +engines: \{node: '?([^',}]+)/gm,
  );
  // The WebAssembly stand-in for a native binary is not installed where there is one.
  const needs = [...found].filter(([, name]) => !name.includes('wasm'));
  expect(needs.length).toBeGreaterThan(100);
  for (const [, name, range] of needs)
    expect(() => requireNode(range, version), name).not.toThrow();
});
