export * from './api.ts';
export * from './connection.ts';
export type { Address } from './socket.ts';
