import { LOG_VERSION } from '@beetle/engine';
import { expect, test } from 'vitest';
import { decodeEntry, encodeEntry } from './format.ts';

const entryWith = (fields) => ({ seq: 2, at: 1, ids: [], events: [], sealed: [], ...fields });

test.each([
  { sealed: [{ type: 'password' }] },
  { events: [{ type: 'created', kind: 'league' }] },
  { events: [{ type: 'created', kind: 'table', settings: { rules: 'french' } }] },
  { events: [{ type: 'configured', settings: { rules: 'french' } }] },
  { events: [{ type: 'started', rules: 'french' }] },
])('an entry with %j is refused as from a newer version', (fields) => {
  expect(() => decodeEntry(2, encodeEntry(entryWith(fields)))).toThrow(/newer version/);
});

test('an unknown event in an entry of a known version is kept as it is', () => {
  const entry = entryWith({ events: [{ type: 'waved', kind: 'hello', rules: 'none' }] });
  expect(decodeEntry(2, encodeEntry(entry))).toEqual(entry);
});

test('every version so far is read, and the next is refused', () => {
  const entry = entryWith({ events: [{ type: 'locked', locked: true }] });
  const stored = JSON.parse(encodeEntry(entry));
  const read = (v) => decodeEntry(2, JSON.stringify({ ...stored, v }));
  expect(stored.v).toBe(LOG_VERSION);
  for (let v = 1; v <= LOG_VERSION; v++) expect(read(v)).toEqual(entry);
  expect(() => read(LOG_VERSION + 1)).toThrow(/newer version/);
});
