import type { PlayState } from '../../play/state.ts';
import type { Of } from '../../room/kind-types.ts';
import type { InGame, RoomEvent, SeatId } from '../../room/messages.ts';

// What follows a game at a table. Each step of the show is in the log, so every screen is at the same one.

export const STAGES = ['finishing', 'reveal', 'vote', 'picture'] as const;
export type Stage = (typeof STAGES)[number];

export interface Ending {
  readonly stage: Stage;
  /** How many steps the show has taken. */
  readonly step: number;
  /** When it took the last, or else when the game ended. */
  readonly since: number;
  /** The same, or when somebody last drew, named or voted, if that is later. */
  readonly stirredAt: number;
  /** The seats that have said that their drawing is done. */
  readonly done: readonly SeatId[];
  /** The beetles that have been revealed. During the reveal, the last is on the stage. */
  readonly revealed: readonly SeatId[];
  /** The seats that are ready for the next game. */
  readonly ready: readonly SeatId[];
}

export type EndingCommand =
  | Of<'ready', InGame & { seat: SeatId; on: boolean }>
  | Of<'finish-drawing', { seat: SeatId; game: number; on: boolean }>
  | Of<'advance', { game: number; step: number; skip?: boolean | undefined }>;

export type EndingEvent =
  | Of<'readied', { seat: SeatId; on: boolean }>
  | Of<'drawing-finished', { seat: SeatId; on: boolean }>
  | Of<'advanced', { stage: Stage; beetle?: SeatId }>;

export const openEnding = (at: number): Ending => ({
  stage: 'finishing',
  step: 0,
  since: at,
  stirredAt: at,
  done: [],
  revealed: [],
  ready: [],
});

const listing = (seats: readonly SeatId[], seat: SeatId, on: boolean): SeatId[] => [
  ...seats.filter((other) => other !== seat),
  ...(on ? [seat] : []),
];

export function evolveEnding(
  { ending, game }: PlayState & { readonly ending: Ending },
  event: RoomEvent,
  at: number,
): Ending {
  switch (event.type) {
    case 'started':
    case 'ended':
      return openEnding(at);
    case 'readied':
      return { ...ending, ready: listing(ending.ready, event.seat, event.on) };
    case 'left':
    case 'removed':
      return { ...ending, ready: listing(ending.ready, event.seat, false) };
    case 'drawing-finished':
      return { ...ending, done: listing(ending.done, event.seat, event.on) };
    case 'drew':
    case 'drawing-named':
    case 'voted':
      return event.game === game?.number ? { ...ending, stirredAt: at } : ending;
    case 'advanced': {
      const { stage, beetle } = event;
      const revealed = beetle ? [...ending.revealed, beetle] : ending.revealed;
      return { ...ending, stage, step: ending.step + 1, since: at, stirredAt: at, revealed };
    }
    default:
      return ending;
  }
}
