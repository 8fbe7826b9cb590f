import type { Refusal as RefusalOf, RuleCode } from '@beetle/engine';
import { MAX_MESSAGE_BYTES, MAX_TOKEN_LENGTH, MIN_TOKEN_LENGTH } from './limits.ts';

/** Every way in which the server says no before the rules of a room are asked. */
export const SERVER_REFUSALS = {
  'bad-message': 'That message was not understood.',
  'bad-version': 'This server does not speak that version of the protocol.',
  'bad-token': `A token is ${MIN_TOKEN_LENGTH} to ${MAX_TOKEN_LENGTH} URL-safe characters.`,
  'too-large': `That request is larger than ${MAX_MESSAGE_BYTES / 1024} KB.`,
  'not-found': 'There is nothing at this address.',
  'no-room': 'No room has that code. It may be mistyped, or the room may have been deleted.',
  'room-unreadable': 'This room’s saved game cannot be read.',
  spectator: 'Spectators can only watch.',
  'too-many-spectators': 'This room has all the spectators it can take.',
  'rate-limited': 'That is too many requests at once. Wait a moment.',
  'bad-origin': 'This server only answers its own pages.',
  'wrong-password': 'Opening a room on this server needs its host password.',
  'wrong-key': 'This needs the server’s control key.',
  'server-full': 'This server has all the rooms it can take.',
  'low-disk': 'The server’s disk is nearly full, so it takes no drawings or new rooms for now.',
  unavailable: 'The server cannot save anything just now. Try again in a moment.',
} as const;

type ServerCode = keyof typeof SERVER_REFUSALS;
export type RefusalCode = RuleCode | ServerCode;

/** A refusal from the rules or from the server. */
export type Refusal = RefusalOf<RefusalCode>;

export const refuse = (code: ServerCode, message: string = SERVER_REFUSALS[code]): Refusal => ({
  ok: false,
  code,
  message,
  retry: code === 'rate-limited' || code === 'unavailable' || code === 'low-disk',
});

export const NO_SUCH_GAME = refuse('not-found', 'This room has had no such game.');

export const NO_SUCH_DRAWING = refuse(
  'not-found',
  'This room has no such beetle, or its drawing is hidden.',
);
