import type { RoomState } from '../room/kind-types.ts';
import type { RoomEvent, SeatId } from '../room/messages.ts';
import type { Seat } from '../room/state.ts';
import type { TeamId } from './drive/team-state.ts';
import { teamsOf } from './drive/teams.ts';

// A name may be why it was changed, or why its seat went. No rule depends on one, so whatever is
// published of a room's past calls each seat and team what it is called now.

/** What each seat or team is called. One that is missing has an empty name. */
export type Names = ReadonlyMap<SeatId | `team ${TeamId}`, string>;

export function namesIn(state: RoomState): Names {
  const seats = [...state.seats, ...state.left].map(({ id, name }) => [id, name] as const);
  const teams = state.kind === 'drive' ? teamsOf(state) : [];
  return new Map<SeatId | `team ${TeamId}`, string>([
    ...seats,
    ...teams.map(({ id, name }) => [`team ${id}`, name] as const),
  ]);
}

/** The same events, with other names for their seats and teams. */
export const eventsNamed = (events: readonly RoomEvent[], names: Names): RoomEvent[] =>
  events.map((event) => {
    if (event.type === 'team-set' && event.team !== null) {
      return { ...event, name: names.get(`team ${event.team}`) ?? '' };
    }
    return event.type === 'joined' || event.type === 'renamed' || event.type === 'restored'
      ? { ...event, name: names.get(event.seat) ?? '' }
      : event;
  });

/** The same state, with other names for its seats and teams. */
export function stateNamed(state: RoomState, names: Names): RoomState {
  const named = (seat: Seat): Seat => ({ ...seat, name: names.get(seat.id) ?? '' });
  const people = { seats: state.seats.map(named), left: state.left.map(named) };
  if (state.kind !== 'drive') return { ...state, ...people };
  const teams = Object.keys(state.teams).map((id) => [id, names.get(`team ${+id}`) ?? '']);
  return { ...state, ...people, teams: Object.fromEntries(teams) };
}
