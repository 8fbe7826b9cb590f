import type { Attendance, Timer } from '../../room/kind.ts';
import type { SeatId } from '../../room/messages.ts';
import type { TableState } from './model.ts';
import {
  exhibitsIn,
  notReady,
  quietUntil,
  REVEAL_MS,
  SHOUT_MS,
  stageOf,
  stillFinishing,
  stillVoting,
} from './show.ts';

/** Someone whose link has just dropped may only be reloading. */
const RELOAD_MS = 3000;
/** After a restart, devices come back one by one. */
const RETURN_MS = 8000;
/** The last to vote sees their vote land. */
const BEAT_MS = 1000;

/** From when none of these seats is worth waiting for. Infinity while one of them is connected. */
function goneBy(seats: readonly SeatId[], { awakeSince, isOnline, leftAt }: Attendance): number {
  const times = seats.map((seat) => {
    if (isOnline(seat)) return Infinity;
    const left = leftAt(seat);
    return left === undefined ? awakeSince + RETURN_MS : left + RELOAD_MS;
  });
  return Math.max(0, ...times);
}

/** Somebody must be there to play it. */
const nextGameAt = (state: TableState, attendance: Attendance): number =>
  state.ending.ready.some(attendance.isOnline) ? goneBy(notReady(state), attendance) : Infinity;

function nextStepAt(state: TableState, attendance: Attendance): number {
  const { since, stirredAt, revealed } = state.ending;
  const once = (waited: readonly SeatId[], earliest: number) =>
    Math.min(
      quietUntil(state, attendance.awakeSince),
      Math.max(earliest, goneBy(waited, attendance)),
    );
  switch (stageOf(state)) {
    case 'finishing':
      return once(stillFinishing(state), since + SHOUT_MS);
    case 'reveal': {
      const isGone = !exhibitsIn(state).includes(revealed.at(-1) ?? 0);
      return isGone ? since : Math.max(since, attendance.awakeSince) + REVEAL_MS;
    }
    case 'vote':
      return once(stillVoting(state), stirredAt + BEAT_MS);
    default:
      return Infinity;
  }
}

/** What the server owes a table between games: the show's next step, and the next game. */
export function endingTimers(state: TableState, attendance: Attendance): Timer[] {
  const game = state.game?.number ?? 0;
  const timers: Timer[] = [
    { at: nextGameAt(state, attendance), command: { type: 'start', game: game + 1 } },
    {
      at: nextStepAt(state, attendance),
      command: { type: 'advance', game, step: state.ending.step },
    },
  ];
  return timers.filter(({ at }) => at < Infinity);
}
