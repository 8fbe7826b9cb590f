import { beetleAt, isOnShow } from '../../play/gallery.ts';
import { firstSeatOf, type Player } from '../../play/table.ts';
import type { Of } from '../../room/kind-types.ts';
import type { InGame, RoomEvent, SeatId } from '../../room/messages.ts';
import { seatOf } from '../../room/state.ts';
import { sizeOf } from '../../rules/parts.ts';
import type { TableState } from './model.ts';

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

export function evolveEnding({ ending, game }: TableState, event: RoomEvent, at: number): Ending {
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

const UNPLACED = Number.MAX_SAFE_INTEGER;

/** The winner, and then everyone else from the nearest to the furthest. */
export const byStanding = (a: Player, b: Player): number =>
  (a.place ?? UNPLACED) - (b.place ?? UNPLACED) || sizeOf(b.parts) - sizeOf(a.parts);

/** The beetles of the latest game that have a drawing on show, in the order of the reveal: the winner's last. */
export function exhibitsIn(state: TableState): SeatId[] {
  const { players = [], number = 0 } = state.game ?? {};
  const beetles = [...players].sort(byStanding).reverse().map(firstSeatOf);
  return beetles.filter((beetle) => isOnShow(state, number, beetle));
}

/** Null where there is no show: during a game, and after one with no drawing to see. */
export const stageOf = (state: TableState): Stage | null =>
  state.phase === 'finished' && exhibitsIn(state).length > 0 ? state.ending.stage : null;

/** The people in the latest game who are still seated. */
const peopleIn = (state: TableState): SeatId[] =>
  (state.game?.players ?? []).map(({ seat }) => seat).filter((seat) => isPerson(state, seat));

const isPerson = (state: TableState, seat: SeatId): boolean =>
  seatOf(state, seat)?.computer === false;

/** Who has yet to say that their drawing is done. Being ready for the next game says so too. */
export function stillFinishing(state: TableState): SeatId[] {
  const { done, ready } = state.ending;
  return peopleIn(state).filter((seat) => !done.includes(seat) && !ready.includes(seat));
}

/** The people in the latest game who have somebody else's drawing to vote for. */
export function electorsIn(state: TableState): SeatId[] {
  const [exhibits, game] = [exhibitsIn(state), state.game?.number ?? 0];
  return peopleIn(state).filter((seat) =>
    exhibits.some((beetle) => beetle !== beetleAt(state, game, seat)),
  );
}

export const stillVoting = (state: TableState): SeatId[] =>
  electorsIn(state).filter(
    (seat) => !(seat in state.ballot.votes) && !state.ending.ready.includes(seat),
  );

/** Everyone with a seat who is not ready for the next game. A computer always is. */
export const notReady = (state: TableState): SeatId[] =>
  state.seats
    .filter(({ id, computer }) => !computer && !state.ending.ready.includes(id))
    .map(({ id }) => id);

/** The winner has the screen to themselves for this long, before the finishing begins. */
export const SHOUT_MS = 5000;
/** How long each beetle is on the stage. */
export const REVEAL_MS = 7000;
/** The finishing and the vote wait this long for anyone, after the last stroke or vote. */
const QUIET_MS = 60_000;

/** When the finishing or the vote will end, unless somebody stirs. */
export const quietUntil = ({ ending }: TableState, awakeSince: number): number =>
  Math.max(ending.stirredAt, awakeSince) + QUIET_MS;
