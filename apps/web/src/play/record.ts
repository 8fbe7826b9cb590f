import type {
  BaseState,
  Commit,
  Rolled,
  RoomEvent,
  SeatId,
  Seating,
  Started,
  Winner,
} from '@beetle/engine';

/** Everything that a room's log says about one game. */
export interface GameRecord {
  readonly started: Started;
  /** From the start up to the end, neither included. Each beetle keeps the seat that it began in. */
  readonly events: readonly RoomEvent[];
  readonly winner: Winner | null;
  readonly ended: boolean;
}

/** A game, and a state that has the names of its players. */
export interface RecordProps {
  readonly state: BaseState;
  readonly record: GameRecord;
}

/** The room's games, in order. The last may still be under way. */
export function gamesIn(commits: readonly Commit[]): GameRecord[] {
  const games: { started: Started; events: RoomEvent[]; winner: Winner | null; ended: boolean }[] =
    [];
  for (const event of byFirstSeats(commits.flatMap(({ events }) => events))) {
    if (event.type === 'started') {
      games.push({ started: event, events: [], winner: null, ended: false });
      continue;
    }
    const game = games[games.length - 1];
    const called =
      event.type === 'call-corrected' && games.find(({ started }) => started.game === event.game);
    if (called) called.winner = event.seat === null ? null : { seat: event.seat, turns: 0 };
    if (!game || game.ended) continue;
    if (event.type === 'won') game.winner = { seat: event.seat, turns: event.turns };
    if (event.type === 'ended') game.ended = true;
    else game.events.push(event);
  }
  return games;
}

/**
 * Tells each game as if no beetle had changed seat in a hand-back, and the removed had only left,
 * so that its cards and the lines of its chart hold still from beginning to end.
 */
function byFirstSeats(events: readonly RoomEvent[]): RoomEvent[] {
  const firstSeats = new Map<SeatId, SeatId>();
  const first = (seat: SeatId) => firstSeats.get(seat) ?? seat;
  const attendance = (seat: SeatId, left: boolean): RoomEvent => ({
    type: left ? 'left' : 'returned',
    seat: first(seat),
  });
  function swap(one: SeatId, other: SeatId) {
    const was = first(one);
    firstSeats.set(one, first(other)).set(other, was);
  }
  return events.flatMap((event): RoomEvent | RoomEvent[] => {
    switch (event.type) {
      case 'started':
        firstSeats.clear();
        return event;
      case 'removed':
        if (event.beetle && event.into) swap(event.seat, event.into);
        return attendance(event.seat, true);
      case 'restored': {
        const { seat, left, from, beetle } = event;
        if (beetle && from) swap(seat, from.seat);
        return [attendance(seat, left), ...(from ? [attendance(from.seat, from.left)] : [])];
      }
      case 'rolled':
      case 'won':
      case 'placed':
      case 'left':
      case 'returned':
        return { ...event, seat: first(event.seat) };
      default:
        return event;
    }
  });
}

export const isDrive = ({ started }: GameRecord): boolean => started.tables !== undefined;

export const seatingOf = ({ started }: GameRecord): Seating => started.tables ?? [started.order];

/** The index of the table where the game was won, or else the first. */
export function winningTable(record: GameRecord): number {
  const { winner } = record;
  return winner ? seatingOf(record).findIndex((seats) => seats.includes(winner.seat)) : 0;
}

export const rollsOf = ({ events }: GameRecord): Rolled[] =>
  events.filter((event) => event.type === 'rolled');
