import { LOOK_COUNT } from '@beetle/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { breedOf } from './beetle/breeds.ts';
import { lookClass, lookOf, looksApart, looksIn } from './look.ts';

test('colours count from the first seat and repeat after twelve', () => {
  expect([1, 2, 12, 13, 200, 241].map((seat) => lookOf(seat).colour)).toEqual([0, 1, 11, 0, 7, 0]);
  expect(lookClass(14)).toBe('look-1');
});

test('no two seats at a full table share a shell pattern, nor two in a full hall a beetle', () => {
  const looks = Array.from({ length: 200 }, (_, index) => lookOf(index + 1));
  expect(new Set(looks.slice(0, LOOK_COUNT).map((look) => breedOf(look).pattern)).size).toBe(12);
  expect(new Set(looks.map((look) => JSON.stringify([look.colour, breedOf(look)]))).size).toBe(200);
});

test('whoever comes and goes and whatever they choose, a table has no colour twice', () => {
  const seat = fc.record({
    id: fc.integer({ min: 1, max: 60 }),
    colour: fc.option(fc.nat(LOOK_COUNT - 1)),
  });
  const table = fc.uniqueArray(seat, { maxLength: LOOK_COUNT, selector: ({ id }) => id });
  fc.assert(
    fc.property(table, (seats) => {
      const choosers = seats.filter(({ colour }) => colour !== null);
      const looks = Object.fromEntries(
        choosers.map(({ id, colour }) => [id, { colour, beetle: 3, shapes: {} }]),
      );
      const worn = looksIn({ seats, left: [], looks });
      expect(new Set([...worn.values()].map(({ colour }) => colour)).size).toBe(seats.length);
      for (const { id, colour } of choosers) {
        const isAlone = choosers.filter((other) => other.colour === colour).length === 1;
        expect(worn.get(id)).toMatchObject(isAlone ? looks[id] : { beetle: 3 });
      }
    }),
  );
});

test('a hall in which everyone asks for one beetle has no two alike', () => {
  const seats = Array.from({ length: 100 }, (_, index) => ({ id: index + 1 }));
  const looks = Object.fromEntries(
    seats.map(({ id }) => [id, { colour: 2, beetle: 3, shapes: {} }]),
  );
  const worn = looksIn({ seats: seats.slice(10), left: seats.slice(0, 10), looks });
  expect(new Set([...worn.values()].map(({ colour, beetle }) => `${colour} ${beetle}`)).size).toBe(
    100,
  );
  expect(worn.get(1)).toEqual(looks[1]);
});

test('side by side, nobody shares a colour or a pattern, and nobody changes while they stay', () => {
  const lanes = fc.uniqueArray(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(lanes, lanes, (first, then) => {
      const before = looksApart(first);
      const after = looksApart(then, before);
      expect(before.get(first[0])).toEqual(lookOf(first[0]));
      for (const trait of ['colour', 'beetle'])
        expect(new Set(then.map((seat) => after.get(seat)[trait])).size).toBe(then.length);
      for (const seat of then.filter((each) => first.includes(each)))
        expect(after.get(seat)).toEqual(before.get(seat));
    }),
  );
});
