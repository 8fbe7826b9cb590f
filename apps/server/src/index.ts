export { type Addresses, isLoopback } from './addresses.ts';
export { ControlFiles } from './control/files.ts';
export { ownUsersKey } from './guards/own-user.ts';
export { type ServerOptions, startServer } from './server.ts';
export { FolderInUse, SetupError } from './setup-error.ts';
export { backUp } from './store/sqlite/backup.ts';
export { SqliteStore } from './store/sqlite/store.ts';
