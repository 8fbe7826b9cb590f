import { beetleAt, isOnShow } from '../../play/gallery.ts';
import { byPlace, firstSeatOf, type Player } from '../../play/table.ts';
import type { SeatId } from '../../room/messages.ts';
import { seatOf } from '../../room/state.ts';
import { sizeOf } from '../../rules/parts.ts';
import type { Stage } from './ending.ts';
import type { TableState } from './model.ts';

// Who is in the show that ends a game, and who it is waiting for.

/** The winner, and then everyone else from the nearest to the furthest. */
export const byStanding = (a: Player, b: Player): number =>
  byPlace(a, b) || sizeOf(b.parts) - sizeOf(a.parts);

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
