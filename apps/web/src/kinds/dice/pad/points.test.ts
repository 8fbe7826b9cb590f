import { expect, test } from 'vitest';
import { readPoints } from './points.ts';

test.each([
  [' 350 ', 350],
  ['−20', -20],
  ['-0', 0],
  ['+5', 5],
  ['10,000', 10_000],
  ['1 500', 1500],
  ['٢٥', 25],
  ['999999999', 999_999_999],
])('%j is read as %j', (typed, points) => expect(readPoints(typed)).toBe(points));

test.each(['', '1.5', '1,50', '1e3', '-', 'ten', '3+4', '1000000000'])('%j is refused', (typed) => {
  expect(readPoints(typed)).toBeUndefined();
});
