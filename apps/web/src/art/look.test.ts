import { expect, test } from 'vitest';
import { breedOf } from './breeds.ts';
import { LOOK_COUNT, lookClass, lookOf } from './look.ts';

test('looks count from the first seat and repeat after twelve', () => {
  expect([1, 2, 12, 13, 200, 241].map(lookOf)).toEqual([0, 1, 11, 0, 7, 0]);
  expect(lookClass(14)).toBe('look-1');
});

test('no two seats at a full table share a shell pattern', () => {
  const patterns = Array.from({ length: LOOK_COUNT }, (_, index) => breedOf(index + 1).motif);
  expect(new Set(patterns).size).toBe(12);
});
