import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LOCKFILE } from './lib/install.js';

it('keeps download addresses out of the lockfile, so that any registry mirror works', () => {
  expect(readFileSync(LOCKFILE, 'utf8')).not.toMatch(/tarball:/);
});
