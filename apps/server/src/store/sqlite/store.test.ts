import { mkdirSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf } from '@beetle/client/testing';
import { encodeLine, UnreadableLog } from '@beetle/runtime';
import { expect, test, vi } from 'vitest';
import { SetupError } from '../../setup-error.ts';
import { append, closing, openStore, scratchFolder } from '../../testing/server.ts';
import { Database } from './database.ts';
import { JOURNAL_BYTES } from './journal.ts';
import { SqliteStore } from './store.ts';

const entry = (seq, id = `id-${seq}`) => ({ seq, at: seq, ids: [id], events: [], sealed: [] });
const opening = async (folder) => new SqliteStore(folder).opened;
const beside = (folder) => closing(new Database(join(folder, 'beetle.db')));

test('a failed transaction stores none of its entries, and the next one works', async () => {
  const folder = scratchFolder();
  const store = openStore(folder);
  await store.opened;
  beside(folder).exec(`CREATE TRIGGER fault BEFORE INSERT ON journal WHEN NEW.notes LIKE '%B %'
    BEGIN SELECT RAISE(ABORT, 'fault'); END`);
  const writes = ['A', 'B'].map((room) => ({ room, entry: entry(1) }));
  await expect(store.append(writes)).rejects.toThrow('fault');
  expect(await append(store, 'A', entry(1))).toBe('stored');
});

test.each([
  ['{"v":99}', /newer version/],
  ['{"v":1,"at":1,"ids":[],"eve', /damaged at commit 1/],
  ['null', /damaged at commit 1/],
])('the entry %s is refused clearly', async (text, message) => {
  const folder = scratchFolder();
  const store = openStore(folder);
  await store.opened;
  beside(folder).prepare("INSERT INTO runs VALUES (1, 'A', 1, 1, '1 ' || ?)").run(text);
  await expect(entriesOf(store, 'A', 0)).rejects.toThrow(UnreadableLog);
  await expect(entriesOf(store, 'A', 0)).rejects.toThrow(message);
});

test('a database from a newer version is refused', async () => {
  const folder = scratchFolder();
  beside(folder).exec('PRAGMA user_version = 99');
  await expect(opening(folder)).rejects.toThrow(/written by a newer version/);
});

test('a file that is no database is refused', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'beetle.db'), 'Shopping list. '.repeat(100));
  await expect(opening(folder)).rejects.toThrow(/beetle\.db: file is not a database/);
});

test.each([
  [/no such table/, (folder) => beside(folder).exec('PRAGMA user_version = 1')],
  [/Cannot write to the data folder/, (folder) => mkdirSync(join(folder, 'beetle.db'))],
])('a store that fails to open with %s lets go of its folder', async (message, spoil) => {
  const folder = scratchFolder();
  spoil(folder);
  await expect(opening(folder)).rejects.toThrow(SetupError);
  await expect(opening(folder)).rejects.toThrow(message);
});

test.skipIf(process.platform === 'win32')('other users cannot read the secrets', async () => {
  const folder = scratchFolder();
  await openStore(folder).opened;
  for (const file of ['beetle.db', 'beetle.db-wal']) {
    expect(statSync(join(folder, file)).mode & 0o077).toBe(0);
  }
});

test('logs are whole across filing, and across reopening with some entries still in the journal', async () => {
  const folder = scratchFolder();
  const first = openStore(folder);
  const seqs = Array.from({ length: JOURNAL_BYTES / 64 }, (_, i) => i + 1);
  for (let from = 0; from < seqs.length; from += 300) {
    const writes = seqs
      .slice(from, from + 300)
      .flatMap((seq) => ['A', 'B'].map((room) => ({ room, entry: entry(seq) })));
    expect(new Set(await first.append(writes))).toEqual(new Set(['stored']));
  }
  await append(first, 'New', entry(1));
  await first.close();
  const count = (table) => beside(folder).prepare(`SELECT count(*) FROM ${table}`).number();
  expect([count('runs') > 0, count('journal') > 0]).toEqual([true, true]);
  const store = openStore(folder);
  expect(await entriesOf(store, 'B', 0)).toEqual(seqs.map((seq) => entry(seq)));
  expect((await entriesOf(store, 'A', 1000)).map(({ seq }) => seq)).toEqual(seqs.slice(1000));
  expect([await append(store, 'A', entry(seqs.length)), await store.size()]).toEqual([
    'conflict',
    3,
  ]);
});

test('a damaged line in the journal spoils only its own room', async () => {
  const folder = scratchFolder();
  const first = openStore(folder);
  await first.append(['A', 'B'].map((room) => ({ room, entry: entry(1, room) })));
  await first.close();
  beside(folder).exec(`UPDATE journal SET notes = replace(notes, '["A"]', '[' || char(10))`);
  const store = openStore(folder);
  await expect(entriesOf(store, 'A', 0)).rejects.toThrow(UnreadableLog);
  expect(await entriesOf(store, 'B', 0)).toEqual([entry(1, 'B')]);
});

test('a room whose deletion was cut short is gone, and the next sweep clears it away', async () => {
  const folder = scratchFolder();
  const first = openStore(folder);
  const long = Array.from({ length: 200 }, (_, i) => entry(i + 1, 'x'.repeat(20_000)));
  await first.append([
    ...long.map((entry) => ({ room: 'A', entry })),
    { room: 'B', entry: entry(1) },
  ]);
  const removing = first.remove('A');
  await first.close();
  await removing;
  const runs = beside(folder).prepare("SELECT count(*) FROM runs WHERE room = 'A'");
  expect(runs.number()).toBeGreaterThan(0);
  const store = openStore(folder);
  expect([await entriesOf(store, 'A'), await store.head('A'), await store.size()]).toEqual([
    [],
    0,
    1,
  ]);
  await store.expireRooms({ keepMs: 60_000, now: () => 1 });
  expect([runs.number(), await entriesOf(store, 'B')]).toEqual([0, [entry(1)]]);
});

test('a journal of any size, as version 1.0.0 may leave, is filed as it is loaded', async () => {
  const folder = scratchFolder();
  await openStore(folder).close();
  const long = Array.from({ length: 100 }, (_, i) => entry(i + 1, 'x'.repeat(100_000)));
  const note = beside(folder).prepare('INSERT INTO journal (notes) VALUES (?)');
  for (const each of long) note.run(`A 1 ${encodeLine(each)}`);
  const store = openStore(folder);
  expect([await entriesOf(store, 'A'), await store.size()]).toEqual([long, 1]);
  expect(beside(folder).prepare('SELECT count(*) FROM journal').number()).toBeLessThan(50);
});

test('the free space is that of the data folder’s disk', async () => {
  const folder = scratchFolder();
  const store = openStore(folder);
  await vi.waitUntil(() => store.freeBytes() !== null, 20_000);
  const { bavail, bsize } = statfsSync(folder);
  expect(store.freeBytes() / (bavail * bsize)).toBeCloseTo(1, 0);
});
