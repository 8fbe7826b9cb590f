import { HOST, TestRoom } from '@beetle/engine/testing';
import { readTranscript, transcriptOf } from '@beetle/protocol';
import { expect, test } from 'vitest';
import { decodeEntry, encodeEntry } from './format.ts';

/** The highest version that each of two releases reads. */
const [OLDER, NEWER] = [1, 2];

/** Three commits of version 1, one that a table says needs 2, and another of 1. */
const drive = new TestRoom().seat(2);
drive.must(HOST, { type: 'configure', rollAgain: true });
const { commits } = drive.seat(1);

test('an older release refuses only the stored entry that needs a newer one', () => {
  const entries = commits.map((commit) => ({ ...commit, sealed: [] }));
  const stored = entries.map(encodeEntry);
  const read = (release, index) => decodeEntry(index + 1, stored[index], release);
  expect(stored.map((text) => JSON.parse(text).v)).toEqual([1, 1, 1, 2, 1]);
  expect(() => read(OLDER, 3)).toThrow(/newer version/);
  for (const index of [0, 1, 2, 4]) expect(read(OLDER, index)).toEqual(entries[index]);
  expect(read(NEWER, 3)).toEqual(entries[3]);
});

test('an older release reads a room’s transcript until it holds such an entry', () => {
  const before = commits.slice(0, 3);
  const [plain, raised] = [before, commits].map((log) => transcriptOf('KM7P3X', log));
  expect([plain.format, raised.format]).toEqual([1, 2]);
  expect(readTranscript(plain, OLDER)).toEqual({ ok: true, commits: before });
  expect(readTranscript(raised, OLDER).message).toMatch(/format 2, from a newer version/);
  expect(readTranscript(raised, NEWER)).toEqual({ ok: true, commits });
});
