import type { RoomKind } from '@beetle/engine';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export const DATABASE = 'beetle:rooms';

interface Schema extends DBSchema {
  /** The same text as a server stores. Before the first, at 0, may lie a checkpoint. */
  entries: { key: [room: string, seq: number]; value: string };
  /** By room, the `seq` of its last entry. */
  heads: { key: string; value: number };
}

export type Database = IDBPDatabase<Schema>;

export const openDatabase = async (): Promise<Database> =>
  openDB<Schema>(DATABASE, 1, {
    upgrade(database) {
      database.createObjectStore('entries');
      database.createObjectStore('heads');
    },
    // A later version, in another tab, wants to change it.
    blocking: (_from, _to, { target }) => target instanceof IDBDatabase && target.close(),
  });

interface StoredRoom {
  readonly code: string;
  readonly kind: RoomKind;
  /** When it was opened. */
  readonly since: number;
}

/** Every room in the database, the newest first. It reads one entry of each, and needs no runtime. */
export async function storedRooms(): Promise<StoredRoom[]> {
  // A visit to the home page need not make a database. Firefox lists them only from 126.
  if ((await indexedDB.databases?.())?.every(({ name }) => name !== DATABASE)) return [];
  const database = await openDatabase();
  const describe = async (code: string): Promise<StoredRoom> => {
    const { at, events } = JSON.parse((await database.get('entries', [code, 1])) ?? '');
    return { code, kind: events[0].kind, since: at };
  };
  try {
    // One that is damaged, or has just been deleted in another tab, must not hide the rest.
    const all = await Promise.allSettled((await database.getAllKeys('heads')).map(describe));
    return all
      .flatMap((room) => (room.status === 'fulfilled' ? room.value : []))
      .sort((one, other) => other.since - one.since);
  } finally {
    database.close();
  }
}
