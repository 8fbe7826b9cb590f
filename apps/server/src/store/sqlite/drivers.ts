import { createRequire } from 'node:module';
import type Libsql from 'libsql';
import { codeOf, SetupError } from '../../setup-error.ts';

/** libsql aborts the whole process when given a boolean or a Buffer, so only these reach it. */
export type Value = string | number;

/** What both drivers can do. An error from SQLite has its name as `code`, such as `SQLITE_BUSY`. */
export interface Connection {
  exec(sql: string): void;
  prepare(sql: string): {
    /** Returns how many rows changed. */
    run(values: Value[]): number;
    /** Each row as an array of its columns, with blobs as Buffers. */
    all(values: Value[]): unknown[][];
    first(values: Value[]): unknown[] | undefined;
  };
  close(): void;
}

/** As much of `node:sqlite` as is used, all of which Node 22.13 has. */
type DatabaseSync = new (
  path: string,
) => Omit<Connection, 'prepare'> & {
  prepare(sql: string): {
    run(...values: Value[]): { changes: number };
    all(...values: Value[]): Record<string, unknown>[];
  };
};

/** The failures that callers tell apart, by SQLite's primary result code. */
const CODES: Record<number, string> = {
  5: 'SQLITE_BUSY',
  11: 'SQLITE_CORRUPT',
  14: 'SQLITE_CANTOPEN',
};

/** Opens a file with Node's own SQLite, or else libsql. Throws a SetupError if there is neither. */
export function connect(path: string): Connection {
  const builtIn = loadBuiltIn();
  return builtIn ? withBuiltIn(builtIn.DatabaseSync, path) : withLibsql(path);
}

/** Node 22 warns on loading that the module is experimental, which a user can do nothing about. */
function loadBuiltIn() {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule('node:sqlite') as { DatabaseSync: DatabaseSync } | undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}

function withBuiltIn(Driver: DatabaseSync, path: string): Connection {
  const database = coded(() => new Driver(path));
  return {
    exec: (sql) => coded(() => database.exec(sql)),
    prepare(sql) {
      const statement = coded(() => database.prepare(sql));
      const all = (values: Value[]) => coded(() => statement.all(...values)).map(columnsOf);
      return {
        run: (values) => coded(() => statement.run(...values).changes),
        all,
        first: (values) => all(values)[0],
      };
    },
    close: () => database.close(),
  };
}

const columnsOf = (row: Record<string, unknown>): unknown[] =>
  Object.values(row).map((value) =>
    value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.length) : value,
  );

function coded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const code = error instanceof Error && 'errcode' in error && CODES[Number(error.errcode) & 255];
    throw code ? Object.assign(error, { code }) : error;
  }
}

function withLibsql(path: string): Connection {
  const database = new (loadLibsql())(path);
  return {
    exec: (sql) => database.exec(sql),
    prepare(sql) {
      const statement = database.prepare(sql);
      return {
        run: (values) => statement.run(values).changes,
        all: (values) => statement.raw().all(values) as unknown[][],
        first: (values) => statement.raw().get(values) as unknown[] | undefined,
      };
    },
    close: () => database.close(),
  };
}

function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch (error) {
    const [cause] = String(error instanceof Error ? error.message : error).split(/\.?\r?\n/);
    const remedy = `Use Node.js 22.13 or later, which does not need it. ${remedyFor(error)}`;
    throw new SetupError(`Cannot load libsql, which stores the games (${cause}). ${remedy}.`);
  }
}

function remedyFor(error: unknown): string {
  const windows = process.platform === 'win32';
  if (windows && process.arch !== 'x64') {
    return 'Or install the x64 build of Node.js, and then Beetle Drive again';
  }
  if (windows && codeOf(error) === 'ERR_DLOPEN_FAILED') {
    return 'Or install the Visual C++ runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe';
  }
  const here = `${process.platform} ${process.arch}`;
  return `Or, if it has a build for ${here}, install Beetle Drive again on this computer without --omit=optional`;
}
