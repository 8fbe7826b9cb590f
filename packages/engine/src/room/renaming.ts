import type { RoomEvent, SeatId } from './messages.ts';
import type { BaseState, Seat } from './state.ts';

// A name may be why it was changed, or why its seat went. No rule depends on one, so whatever is
// published of a room's past calls each seat what it is called now.

/** What each seat is called. One that is missing has an empty name. */
export type Names = ReadonlyMap<SeatId, string>;

export const namesIn = ({ seats, left }: BaseState): Names =>
  new Map([...seats, ...left].map(({ id, name }) => [id, name]));

/** The same events, with other names for their seats. */
export const eventsNamed = (events: readonly RoomEvent[], names: Names): RoomEvent[] =>
  events.map((event) =>
    event.type === 'joined' || event.type === 'renamed' || event.type === 'restored'
      ? { ...event, name: names.get(event.seat) ?? '' }
      : event,
  );

/** The same state, with other names for its seats. */
export function stateNamed<State extends BaseState>(state: State, names: Names): State {
  const named = (seat: Seat): Seat => ({ ...seat, name: names.get(seat.id) ?? '' });
  return { ...state, seats: state.seats.map(named), left: state.left.map(named) };
}
