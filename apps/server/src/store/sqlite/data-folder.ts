import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { causeOf, codeOf, FolderInUse, SetupError } from '../../setup-error.ts';
import { lock } from './lock.ts';

/** The database holds secrets that are not yet revealed, so it is for its owner's eyes only. */
export const PRIVATE_FOLDER = 0o700;
export const PRIVATE_FILE = 0o600;

/** Where a data folder keeps its database. By default, the folder is the user's own. */
export const databaseIn = (folder = envPaths('beetle-drive', { suffix: '' }).data): string =>
  resolve(folder, 'beetle.db');

/** Takes a folder for this server alone, creating it if need be. */
export function claimDataFolder(path?: string) {
  const databasePath = databaseIn(path);
  const folder = dirname(databasePath);
  let release: (() => void) | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
    release = lock(join(folder, 'beetle.lock'));
    closeSync(openSync(databasePath, 'a', PRIVATE_FILE));
    return { databasePath, release };
  } catch (error) {
    release?.();
    if (error instanceof SetupError) throw error;
    const Fault = codeOf(error) === 'SQLITE_BUSY' ? FolderInUse : SetupError;
    throw new Fault(`${explain(error, folder)} Choose another folder with --data.`);
  }
}

function explain(error: unknown, folder: string): string {
  const code = codeOf(error);
  if (code === 'SQLITE_BUSY') return `Another Beetle Drive server is already using ${folder}.`;
  if (code === 'EEXIST') return `Cannot write to the data folder ${folder}: it is a file.`;
  // libsql reports a file it cannot open by number alone.
  const cause =
    code === 'SQLITE_CANTOPEN' || /ConnectionFailed/.test(String(error))
      ? 'no file can be made there'
      : causeOf(error);
  return `Cannot write to the data folder ${folder}: ${cause}.`;
}
