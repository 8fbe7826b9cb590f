import { expect, test } from 'vitest';
import { WAY_NAMES, WAYS, wayOf } from './ways.ts';

const wayWith = ({ count, ...settings }) => wayOf({ count, settings });

test('each way is known by its settings', () => {
  expect(WAY_NAMES.map((name) => wayWith(WAYS[name]))).toEqual(WAY_NAMES);
});

test('a table with another way’s pad can still choose this one', () => {
  expect(wayWith({ ...WAYS.five, pad: 'plain' })).toBeUndefined();
  expect(wayWith({ ...WAYS.six, pad: 'five-dice' })).toBeUndefined();
});
