import { expect, it } from 'vitest';
import { requireNode } from './node-version.js';

it.each(['20.19.0', '20.100.0', '22.0.0', '100.0.0'])('accepts Node %s', (version) => {
  expect(() => requireNode('>=20.19', version)).not.toThrow();
});

it.each(['8.17.0', '18.20.8', '20.2.0', '20.18.3'])('refuses Node %s', (version) => {
  expect(() => requireNode('>=20.19', version)).toThrow(`20.19 or later, and this is ${version}`);
});
