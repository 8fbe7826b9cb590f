import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { causeOf, StartupError } from '../../startup-error.ts';
import { databaseIn, PRIVATE_FILE } from './data-folder.ts';
import { Database } from './database.ts';
import { Logs } from './logs.ts';

/**
 * Copies a data folder's database, as of one moment, whether or not a server is using it.
 * Returns how many rooms the copy holds. Throws a StartupError if it cannot.
 */
export function backUp(folder: string | undefined, file: string): number {
  const [source, target] = [databaseIn(folder), resolve(file)];
  if (!existsSync(source))
    throw new StartupError(`There is no ${source}. Name the data folder with --data.`);
  if (existsSync(target)) throw new StartupError(`${target} already exists. Choose a new name.`);
  // Only a whole copy ever bears the name that was asked for.
  const partial = `${target}.${process.pid}.partial`;
  try {
    const rooms = copy(source, partial);
    renameSync(partial, target);
    return rooms;
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new StartupError(`Cannot back up to ${target}: ${causeOf(error)}.`);
  }
}

function copy(source: string, target: string): number {
  const descriptor = openSync(target, 'wx', PRIVATE_FILE);
  try {
    withDatabase(source, (database) => database.prepare('VACUUM INTO ?').run(target));
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  return withDatabase(target, (database) => new Logs(database).count());
}

function withDatabase<Result>(path: string, work: (database: Database) => Result): Result {
  const database = new Database(path);
  try {
    database.exec('PRAGMA busy_timeout = 5000');
    return work(database);
  } finally {
    database.close();
  }
}
