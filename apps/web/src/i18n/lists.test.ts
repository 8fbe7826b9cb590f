import { expect, test } from 'vitest';
import { byName } from './lists.ts';

test('names are sorted as people would, whatever their case, accents and numbers', () => {
  const names = ['Class 2', 'Class 10', 'eve', 'Éwa', 'Zoë'];
  const people = [...names].reverse().map((name) => ({ name }));
  expect(people.sort(byName()).map(({ name }) => name)).toEqual(names);
});
