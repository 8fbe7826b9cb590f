// The system drops these locks however the process dies, which it would not do for a PID file.
import { existsSync } from 'node:fs';
import { codeOf } from '../../setup-error.ts';
import { Database } from './database.ts';

/** Returns the function that lets go. Throws SQLITE_BUSY if the file is locked already. */
export function lock(path: string): () => void {
  const database = new Database(path);
  try {
    database.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    database.close();
    throw error;
  }
  return () => {
    database.exec('ROLLBACK');
    database.close();
  };
}

/** It only reads, so two who ask at once do not take each other for the holder. */
export function isLocked(path: string): boolean {
  if (!existsSync(path)) return false;
  let database: Database | undefined;
  try {
    database = new Database(path);
    database.exec('PRAGMA busy_timeout = 0; PRAGMA schema_version');
    return false;
  } catch (error) {
    return codeOf(error) === 'SQLITE_BUSY';
  } finally {
    database?.close();
  }
}
