export * from './code.ts';
export * from './limits.ts';
export * from './messages.ts';
export * from './parse.ts';
export * from './reactions.ts';
export * from './refusals.ts';
export * from './routes.ts';
export { COMMAND_TYPES, COMMANDS, CREATE_REQUEST, eventTypes } from './schemas.ts';
export * from './transcript.ts';
