import type { Database } from './database.ts';

/** Step N takes a database from version N to N + 1. Add steps; never edit one. */
const MIGRATIONS = [
  `CREATE TABLE journal (id INTEGER PRIMARY KEY, notes TEXT NOT NULL) STRICT;
   CREATE TABLE runs (
     id INTEGER PRIMARY KEY,
     room TEXT NOT NULL,
     seq INTEGER NOT NULL,
     at INTEGER NOT NULL,
     lines TEXT NOT NULL,
     UNIQUE (room, seq)
   ) STRICT;
   -- active_at is no later than the room's last commit. It is brought up to date only when the
   -- room seems to have expired, which spares every roll a second write.
   CREATE TABLE rooms (code TEXT PRIMARY KEY, active_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
   CREATE INDEX rooms_by_activity ON rooms (active_at)`,
  // A database from 1.1.0 may have these already.
  `CREATE TABLE IF NOT EXISTS checkpoints (room TEXT PRIMARY KEY, text TEXT NOT NULL) STRICT;
   CREATE TRIGGER IF NOT EXISTS forget_checkpoint AFTER DELETE ON rooms
   BEGIN DELETE FROM checkpoints WHERE room = OLD.code; END;
   DROP TABLE IF EXISTS calendar;
   CREATE TABLE calendar (
     id INTEGER PRIMARY KEY CHECK (id = 1),
     began REAL NOT NULL,
     ran REAL NOT NULL
   ) STRICT`,
  // From here on, active_at is the date of a room's last filed commit, so its index lists the rooms.
  `UPDATE rooms SET active_at = coalesce(
     (SELECT at FROM runs WHERE room = code ORDER BY seq DESC LIMIT 1), active_at
   ) WHERE active_at >= 0`,
];

/** Readies a database to hold logs, creating or upgrading its tables. */
export function setUp(database: Database): void {
  const version = database.prepare('PRAGMA user_version').number();
  if (version > MIGRATIONS.length) {
    throw new Error('it was written by a newer version of Beetle Drive, so upgrade this one');
  }
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
  // On macOS, a plain sync leaves the data in the drive's cache.
  database.exec('PRAGMA fullfsync = ON');
  if (version === MIGRATIONS.length) return;
  database.transaction(() => {
    for (const step of MIGRATIONS.slice(version)) database.exec(step);
    touch(database);
  });
}

/** Writes the version. That makes it a write which is always harmless. */
export const touch = (database: Database): void =>
  database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);

/**
 * Folds the write-ahead log into the main file, which libsql does not do on closing. False if a reader,
 * such as a backup, or a full disk is in the way. The log then stays, and loses nothing.
 */
export function foldLog(database: Database): boolean {
  try {
    const [result] = database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').rows<[busy: number]>();
    return result?.[0] === 0;
  } catch {
    return false;
  }
}
