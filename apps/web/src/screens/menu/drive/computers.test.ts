import { checkName, MAX_SEATS } from '@beetle/engine';
import { expect, test } from 'vitest';
import { computerNames } from './computers.ts';

test('a hall filled in two goes has no name twice, and none that is refused', () => {
  const first = computerNames(50, []);
  const all = [...first, ...computerNames(MAX_SEATS.drive - 50, first)];
  expect(new Set(all).size).toBe(MAX_SEATS.drive);
  expect(all.filter((name) => !checkName(name).ok)).toEqual([]);
});
