/** Whether this Node, as it was started, has SQLite built in. If not, the program uses libsql. */
export const HAS_SQLITE = process.getBuiltinModule('node:sqlite') !== undefined;

/** The Node option that leaves the program with libsql. */
export const LIBSQL_ONLY = HAS_SQLITE
  ? '--no-experimental-sqlite'
  : (process.env.NODE_OPTIONS ?? '');
