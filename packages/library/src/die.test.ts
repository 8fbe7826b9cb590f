import { expect, test } from 'vitest';
import { Die } from './die.ts';

const rolls = (die) => Array.from({ length: 20 }, () => die.roll());

test('a seeded die rolls as glibc does, and remembers its face', () => {
  const die = new Die(22740251);
  expect(die.face).toBeNull();
  expect([die.roll(), die.roll(), die.roll(), die.face]).toEqual([5, 6, 4, 4]);
});

test('an unseeded die differs each time, yet can be replayed from its seed', () => {
  const die = new Die();
  const first = rolls(die);
  expect(die.seed).toBeGreaterThan(4294967295);
  expect(rolls(new Die())).not.toEqual(first);
  expect(rolls(new Die(die.seed))).toEqual(first);
});

test.each([
  [-1, '-1'],
  ['7', '"7"'],
  [7n, '7n'],
])('the seed %o is refused', (seed, shown) => {
  expect(() => new Die(seed)).toThrow(
    `A seed is a whole number from 0 to 9007199254740991, not ${shown}.`,
  );
});
