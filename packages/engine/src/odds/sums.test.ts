import { expect, test } from 'vitest';
import { sumOf } from '../dice/set.ts';
import { SumSimulator, sumChances } from './sums.ts';

test('two dice make the familiar triangle', () => {
  expect(sumChances(2)).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways) => ways / 36));
});

test.each([1, 3, 4, 5, 6])('%i dice agree with listing every throw', (dice) => {
  const ways = new Array(6 * dice + 1).fill(0);
  for (let index = 0; index < 6 ** dice; index++) {
    ways[dice + sumOf([...index.toString(6)].map(Number))]++;
  }
  expect(sumChances(dice)).toEqual(ways.map((count) => count / 6 ** dice));
});

test.each([2, 7, 8, 9])('%i dice have the known mean and variance', (dice) => {
  const moment = (of) => sumOf(sumChances(dice).map((chance, sum) => chance * of(sum)));
  expect(moment(() => 1)).toBeCloseTo(1, 12);
  expect(moment((sum) => sum)).toBeCloseTo(3.5 * dice, 12);
  expect(moment((sum) => (sum - 3.5 * dice) ** 2)).toBeCloseTo((35 * dice) / 12, 12);
});

test.each([0, 10, 2.5, Number.NaN])('%d dice are refused', (dice) => {
  expect(() => sumChances(dice)).toThrow(`A sum is of 1 to 9 dice, not ${dice}.`);
  expect(() => new SumSimulator(dice, 0)).toThrow(RangeError);
});

test('throws take their faces in order from one stream', () => {
  const simulator = new SumSimulator(2, 1);
  expect(simulator.tally.meanSum).toBe(0);
  expect([simulator.throw(), simulator.throw(), simulator.throw()].join(' ')).toBe('2,5 4,2 6,2');
  const sums = [0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0];
  expect(simulator.tally).toEqual({ throws: 3, meanSum: 7, sums });
});
