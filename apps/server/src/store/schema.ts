import { causeOf, StartupError } from '../startup-error.ts';
import { Database } from './database.ts';

/** Step N takes a database from version N to N + 1. Add steps; never edit one. */
const MIGRATIONS = [
  `CREATE TABLE commits (
     room TEXT NOT NULL,
     seq INTEGER NOT NULL,
     entry TEXT NOT NULL,
     PRIMARY KEY (room, seq)
   ) STRICT, WITHOUT ROWID`,
];

/** Opens the database of logs, creating or upgrading its tables. */
export function openDatabase(path: string): Database {
  let database: Database | undefined;
  try {
    database = new Database(path);
    const version = versionOf(database);
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    migrate(database, version);
    return database;
  } catch (error) {
    database?.close();
    throw new StartupError(`Cannot open ${path}: ${causeOf(error)}.`);
  }
}

function versionOf(database: Database): number {
  const version = database.prepare('PRAGMA user_version').rows<[number]>()[0]?.[0] ?? 0;
  if (version > MIGRATIONS.length) {
    throw new Error('it was written by a newer version of Beetle Drive, so upgrade this one');
  }
  return version;
}

function migrate(database: Database, from: number): void {
  if (from === MIGRATIONS.length) return;
  database.transaction(() => {
    for (const step of MIGRATIONS.slice(from)) database.exec(step);
    database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}
