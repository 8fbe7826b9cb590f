import { RULES_NAMES } from '@beetle/engine';
import { CHURCH } from '@beetle/engine/testing';
import { expect, test } from 'vitest';
import { Beetle } from './beetle.ts';

test('a beetle grows in order, to its full size and no further', () => {
  const beetle = new Beetle();
  expect(beetle.helpfulFaces).toEqual([6]);
  const drawn = [3, 6, 6, 1, 5, 1].map((face) => beetle.add(face));
  expect(drawn).toEqual([null, 'body', null, null, 'head', 'eye']);
  for (const face of [1, 2, 2, 4, 4, 3, 3, 3, 3, 3]) beetle.add(face);
  expect([beetle.isComplete, beetle.helpfulFaces]).toEqual([false, [3]]);
  expect([beetle.add(3), beetle.isComplete, beetle.add(3)]).toEqual(['leg', true, null]);
});

test('it follows the rule set it is given', () => {
  expect(new Beetle('american').add(1)).toBe('body');
  expect(() => new Beetle('french')).toThrow(`one of ${RULES_NAMES.join(', ')}, not "french"`);
});

test.each([0, 7, 1.5, '6', undefined])('%j is no face', (face) => {
  expect(() => new Beetle().add(face)).toThrow(/A face is a whole number from 1 to 6/);
});

test('its state is private', () => {
  const beetle = new Beetle();
  beetle.parts.body = 1;
  expect([beetle.parts, Object.keys(beetle)]).toEqual([{}, []]);
});

test.each([
  ['classic', [], 'beetle with 0 of 14 parts'],
  ['classic', [6, 3, 3, 3, 1], 'beetle with 4 of 14 parts: body, leg × 3'],
  ['snowman', [4, 6, 5, 4], 'snowman with 3 of 11 parts: body, head, hat'],
  [CHURCH, [6, 1, 1], 'Church with 3 of 10 parts: Nave, Window × 2'],
])('as text, it says what it has: %#', (rules, faces, text) => {
  const beetle = new Beetle(rules);
  for (const face of faces) beetle.add(face);
  expect(String(beetle)).toBe(text);
});
