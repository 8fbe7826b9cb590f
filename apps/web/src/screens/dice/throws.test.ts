import { expect, test } from 'vitest';
import { randomFace, throwAlone } from './throws.ts';

test('every byte taken twice over gives each face equally often', () => {
  let taken = 0;
  const tally = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < 504; i++) tally[randomFace(() => taken++ % 256) - 1]++;
  expect(tally).toEqual([84, 84, 84, 84, 84, 84]);
  expect(taken).toBe(508);
});

test('held dice keep their faces for longer than the history lasts', () => {
  let history = throwAlone([], { count: 9, hold: [] });
  const first = history[0].faces;
  for (let i = 0; i < 40; i++) history = throwAlone(history, { count: 9, hold: [0, 8] });
  expect(history).toHaveLength(30);
  expect(history[0].n).toBe(40);
  for (const { faces } of history) expect([faces[0], faces[8]]).toEqual([first[0], first[8]]);
});
