export * from './api.ts';
export { Connection, type View } from './connection.ts';
export type { Address } from './socket.ts';
