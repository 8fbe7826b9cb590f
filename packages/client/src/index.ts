export { Connection, type View } from './connection.ts';
export * from './http-rooms.ts';
export * from './kept-commands.ts';
export * from './room-service.ts';
export * from './socket-transport.ts';
export * from './transport.ts';
