import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice } from './dice.ts';
import { Die } from './die.ts';

const look = ({ count, faces, sum }) => ({ count, faces, sum });
const INVALID = [1, 10, 0, -4, 2.5, Number.NaN, '6', null];

test('a new set is cleared', () => {
  expect([look(new Dice()), String(new Dice())]).toEqual([{ count: 4, faces: [], sum: 0 }, '']);
});

test.each(INVALID)('a count of %j gives the default at first, and is refused later', (count) => {
  expect(new Dice(count).count).toBe(4);
  const dice = new Dice(2, 22740251);
  dice.throw();
  expect(dice.setCount(count)).toBe(false);
  expect(look(dice)).toEqual({ count: 2, faces: [5, 6], sum: 11 });
  expect(dice.throw()).toEqual([4, 6]);
});

test('setting a count throws once, along the seeded stream', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.integer({ min: 2, max: 9 })), (seed, counts) => {
      const [dice, die] = [new Dice(4, seed), new Die(seed)];
      for (const count of counts) {
        const faces = Array.from({ length: count }, () => die.roll());
        expect(dice.setCount(count)).toBe(true);
        expect(look(dice)).toEqual({ count, faces, sum: faces.reduce((a, b) => a + b) });
      }
    }),
  );
});

test('each printed face has that many pips, and a 1 is the centre alone', () => {
  const dice = new Dice(9, 42);
  dice.throw();
  const pictures = String(dice).split('\n\n');
  expect(pictures.map((picture) => picture.match(/0/g).length)).toEqual(dice.faces);
  expect(pictures[0]).toBe('-------\n|     |\n|  0  | 1\n|     |\n-------');
});

test('unseeded sets differ, and the faces cannot be changed from outside', () => {
  const twice = (dice) => [...dice.throw(), ...dice.throw()];
  const dice = new Dice(9);
  expect(twice(dice)).not.toEqual(twice(new Dice(9)));
  dice.faces.length = 0;
  expect([dice.faces.length, Object.keys(dice)]).toEqual([9, []]);
});
