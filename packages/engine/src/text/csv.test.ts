import { expect, test } from 'vitest';
import { csvCell } from './csv.ts';

test.each([
  ['Zoë', 'Zoë'],
  [-3, '-3'],
  [null, ''],
  ['Smith, "Jo"', '"Smith, ""Jo"""'],
  ['a;=1', '"a;=1"'],
  ['=1+1', "'=1+1"],
  ['@home', "'@home"],
  ['-Sam-', "'-Sam-"],
  ['=SUM(1,2)', '"\'=SUM(1,2)"'],
])('%j is written as %s', (cell, expected) => {
  expect(csvCell(cell)).toBe(expected);
});
