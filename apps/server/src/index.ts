export type { Addresses } from './addresses.ts';
export { type ServerOptions, startServer } from './server.ts';
export { SetupError } from './setup-error.ts';
export { backUp } from './store/sqlite/backup.ts';
export { SqliteStore } from './store/sqlite/store.ts';
