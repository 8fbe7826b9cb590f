import { MAX_NAME_GRAPHEMES } from './limits.ts';

/** An answer of no. `retry` says whether the same request could succeed after a short wait. */
export interface Refusal<Code extends string = RuleCode> {
  readonly ok: false;
  readonly code: Code;
  readonly message: string;
  readonly retry: boolean;
}

/** The ways in which the rules of a room say no. A kind may have more. */
export const ROOM_REFUSALS = {
  'name-blank': 'Type a name that others can see.',
  'name-too-long': `A name can be up to ${MAX_NAME_GRAPHEMES} characters long.`,
  'name-control': 'A name cannot hold line breaks, tabs or other control characters.',
  'room-full': 'Every seat is taken. You can still watch.',
  'room-locked': 'The host has locked this room. You can still watch.',
  'names-locked': 'The host has stopped changes of name.',
  removed: 'The host has removed you from this room.',
  'room-used-up': 'This room has had all the play it can hold. Open a new one.',
  'too-many-joins': 'This device has taken all the seats it may in this room.',
  'undo-order': 'Something later was done to that player. Undo that first.',
  'not-host': 'Only the host can do that.',
  'not-your-seat': 'That seat is not yours.',
  'no-seat': 'There is no such seat in this room.',
  'not-a-player': 'Only someone with a seat can do that.',
  'computer-seat': 'A computer player cannot do that.',
  'host-present': 'The host is still here, or has only just gone.',
  'bad-claim': 'That link has been used, or is too old. Ask for a new one.',
  'wrong-kind': 'That cannot be done in this kind of room.',
  'too-few-players': 'There are not enough players to start.',
  'already-playing': 'A game is already under way.',
  'not-playing': 'No game is under way.',
  'not-in-game': 'That seat is waiting for the next game.',
  'not-your-turn': 'It is not your turn.',
  paused: 'The game is paused.',
  'bad-hold': 'Hold some of the dice just thrown, and leave at least one to throw.',
  'drawing-off': 'The host has turned drawing off.',
  'not-won': 'That part has not been won yet.',
  'out-of-ink': 'This beetle, or this room, has had all the drawing that it can hold.',
  'bad-vote': 'Vote for a drawing by somebody else, once the game is over and before the prizes.',
  'settings-clash': 'Everyone cannot roll together with a seed, or with rolling again.',
  'dice-in-use': 'The seed cannot change once play has begun. Open a new room for it.',
  'no-device': 'That player has no device. They can tap their name on one.',
  stale: 'The game has moved on since then.',
  'too-soon': 'Wait a moment before rolling again.',
} as const;

/** The sentence for each code. A kind adds its own with `declare module`. */
export interface RuleRefusals extends Record<keyof typeof ROOM_REFUSALS, string> {}

export type RuleCode = keyof RuleRefusals;

export const refuserOf =
  <Code extends RuleCode>(messages: Readonly<Record<Code, string>>) =>
  (code: Code): Refusal => ({
    ok: false,
    code,
    message: messages[code],
    retry: code === 'too-soon',
  });

export const refuse = refuserOf(ROOM_REFUSALS);
