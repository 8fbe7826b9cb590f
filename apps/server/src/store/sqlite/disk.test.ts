import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { httpRooms, randomKey } from '@beetle/client';
import { hostRoom } from '@beetle/client/testing';
import { expect, test, vi } from 'vitest';
import {
  append,
  closing,
  openStore,
  refusalOf,
  scratchFolder,
  serve,
  wireTo,
} from '../../testing/server.ts';
import { Database } from './database.ts';
import { Journal } from './journal.ts';
import { foldLog, setUp } from './schema.ts';
import { SqliteStore } from './store.ts';

const PAGE_BYTES = 4096;
/** Long enough to fill pages that no other room shares. */
const MARK = 'Marked'.repeat(PAGE_BYTES);

const marked = (seq) => ({ seq, at: 1, ids: [MARK], events: [], sealed: [] });
const beside = (folder) => closing(new Database(join(folder, 'beetle.db')));

const walHoldsMark = (folder) =>
  readdirSync(folder).includes('beetle.db-wal') &&
  readFileSync(join(folder, 'beetle.db-wal')).includes('MarkedMarked');

test('commits ask for the sync that reaches the disk on macOS too', () => {
  const database = beside(scratchFolder());
  setUp(database);
  const settings = ['synchronous', 'fullfsync'].map((name) => database.prepare(`PRAGMA ${name}`));
  expect(settings.map((setting) => setting.number())).toEqual([2, 1]);
});

/** A reader that holds its place in the write-ahead log, as a backup does. */
function beginReading(folder) {
  const reader = beside(folder);
  reader.exec('BEGIN; SELECT count(*) FROM journal');
  return () => reader.exec('COMMIT');
}

test('a room deleted during a backup leaves the write-ahead log when the backup ends', async () => {
  const folder = scratchFolder();
  const store = openStore(folder);
  await append(store, 'A', marked(1));
  const endReading = beginReading(folder);
  await store.remove('A');
  expect(walHoldsMark(folder)).toBe(true);
  endReading();
  await vi.waitUntil(() => !walHoldsMark(folder), 20_000);
  expect(readFileSync(join(folder, 'beetle.db')).includes('MarkedMarked')).toBe(false);
});

test('or at the next start, if the backup outlasts the server', async () => {
  const folder = scratchFolder();
  const store = openStore(folder);
  await append(store, 'A', marked(1));
  const endReading = beginReading(folder);
  await store.remove('A');
  await store.close();
  endReading();
  expect(walHoldsMark(folder)).toBe(true);
  await openStore(folder).expireRooms({ keepMs: 1, now: () => 1 });
  expect(walHoldsMark(folder)).toBe(false);
});

test('an expired room leaves the write-ahead log too', async () => {
  const folder = scratchFolder();
  const store = openStore(folder);
  let uptime = 0;
  const retention = { keepMs: 1, now: () => 1 + uptime, uptime: () => uptime };
  await store.expireRooms(retention);
  await append(store, 'A', marked(1));
  uptime = 1;
  await store.expireRooms(retention);
  expect([await store.size(), walHoldsMark(folder)]).toEqual([0, false]);
});

const DAMAGE = {
  page: (file, at) => file.fill(0xff, at - (at % PAGE_BYTES), at - (at % PAGE_BYTES) + PAGE_BYTES),
  'few bytes': (file) => file.fill(0xff, file.indexOf('["Marked'), file.indexOf('["Marked') + 2),
};

/** A folder with two rooms, of which the first has been damaged on the disk. */
async function damagedFolder(damage, { filed }) {
  const [folder, copy] = [scratchFolder(), scratchFolder()];
  const { base, store, close } = await serve({ store: openStore(folder) });
  const rooms = [await hostRoom(base), await hostRoom(base)];
  await append(store, rooms[0].room, marked(2));
  await close();
  const database = beside(folder);
  if (filed) new Journal(database).file();
  database.exec('VACUUM');
  foldLog(database);
  const file = readFileSync(join(folder, 'beetle.db'));
  DAMAGE[damage](file, file.indexOf(MARK.slice(0, PAGE_BYTES - 100)));
  writeFileSync(join(copy, 'beetle.db'), file);
  return { folder: copy, rooms };
}

test.each([
  ['page', true],
  ['few bytes', true],
  ['few bytes', false],
])('a damaged %s (filed: %s) makes one room unreadable, by any road', async (damage, filed) => {
  const { folder, rooms } = await damagedFolder(damage, { filed });
  const reported = [];
  const store = closing(new SqliteStore(folder, ({ code }) => reported.push(code)));
  const { base } = await serve({ store });
  const [damaged, whole] = rooms.map((room) => ({ ...room, base }));
  for (const route of ['', '/transcript']) {
    const response = await fetch(`${base}api/rooms/${damaged.room}${route}`);
    expect([response.status, (await response.json()).code]).toEqual([422, 'room-unreadable']);
  }
  expect((await refusalOf(damaged)).data.code).toBe('room-unreadable');
  expect(reported.includes('SQLITE_CORRUPT')).toBe(damage === 'page');

  const other = await wireTo({ ...whole, token: randomKey() });
  expect(await other.ask({ type: 'join', name: 'Ann' })).toMatchObject({ seq: 2 });
  await store.remove(whole.room);
  expect((await httpRooms(base).find(whole.room)).code).toBe('no-room');
  expect((await fetch(`${base}healthz`)).status).toBe(200);
});

test('a damaged page of the journal, which any room may need, is refused at start', async () => {
  const { folder } = await damagedFolder('page', { filed: false });
  await expect(new SqliteStore(folder).opened).rejects.toThrow(/malformed\. Restore a backup/);
});
