import { MAX_NAME_GRAPHEMES } from '@beetle/engine';
import type { Problem, RefusalCode } from '@beetle/protocol';
import { room } from './room.ts';

const REFUSALS: Partial<Record<RefusalCode, string>> = {
  'name-blank': 'Type a name first, so that everyone knows whose beetle it is.',
  'name-too-long': `That name is too long. Keep it to ${MAX_NAME_GRAPHEMES} characters.`,
  'name-control': 'That name has a hidden character in it. Try typing it afresh.',
  'room-full': room.full,
  'room-used-up': 'This room is worn out. Host a new one from the home page.',
  'not-host': 'Only the host can do that.',
  'too-few-players': 'Somebody has to take a seat first.',
  'too-soon': 'Just a moment…',
  'no-room': 'No room has that code. Check it with your host, or host a game of your own.',
  'bad-version': 'The game has been updated. Reload this page to carry on.',
  'rate-limited': 'That was a lot at once. Wait a moment, then try again.',
  unavailable: 'The server is not answering just now. Nothing has been lost.',
};

/** A refusal in our own words where we have them, and otherwise in the server's. */
export const wordRefusal = ({ code, message }: Problem): string => REFUSALS[code] ?? message;
