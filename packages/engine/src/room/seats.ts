import { accept, type Decide, holds, isHost } from './decision.ts';
import type { Joined, RoomEvent, SeatId } from './messages.ts';
import { checkName, distinctName, nameGiver } from './names.ts';
import { type Refusal, refuse } from './refusal.ts';
import { anySeatOf, type BaseState, seatOf } from './state.ts';
import { holdingsOf } from './vault.ts';

// The ways in which seats are made, named, ordered and returned to.

/** Seats ever made in one room. Each can leave a nonce in every snapshot. */
export const MAX_JOINS = 5000;

/** Seats ever made by one token, so that no one device can use up a room. */
export const MAX_JOINS_EACH = 2000;

/** Gives the sender a new seat, in any phase: one made during a game waits for the next. */
export const join: Decide<'join'> = (room, { name, nonce }, context, { maxSeats }) => {
  const { removed, host } = holdingsOf(room.state, room.vault, context.actor);
  if (removed) return refuse('removed');
  if (room.state.locked && !host) return refuse('room-locked');
  const had = Object.values(room.vault.holders).filter((holder) => holder === context.actor);
  if (had.length >= MAX_JOINS_EACH) return refuse('too-many-joins');
  const made = newSeats(room.state, [name], maxSeats);
  if (!Array.isArray(made)) return made;
  return accept(
    made.map((joined) => (nonce === undefined ? joined : { ...joined, nonce })),
    made.map(({ seat }) => ({ type: 'seat', seat, holder: context.actor })),
  );
};

export function newSeats(
  state: BaseState,
  names: readonly string[],
  max: number,
): Joined[] | Refusal {
  if (state.seats.length + names.length > max) return refuse('room-full');
  if (state.joins + names.length > MAX_JOINS) return refuse('room-used-up');
  const checked: string[] = [];
  for (const typed of names) {
    const result = checkName(typed);
    if (!result.ok) return result;
    checked.push(result.name);
  }
  const give = nameGiver(namesBesides(state, null));
  return checked.map((name, at) => ({
    type: 'joined',
    seat: state.joins + at + 1,
    name: give(name),
  }));
}

/** Either lock stops a player from undoing the host's choice of name. */
export const rename: Decide<'rename'> = (room, { seat, name }, context) => {
  if (!isHost(room, context)) {
    if (!holds(room, seat, context)) return refuse('not-your-seat');
    if (room.state.locked) return refuse('room-locked');
    if (room.state.namesLocked) return refuse('names-locked');
  }
  if (!anySeatOf(room.state, seat)) return refuse('no-seat');
  const checked = checkName(name);
  if (!checked.ok) return checked;
  const distinct = distinctName(checked.name, namesBesides(room.state, seat));
  return accept([{ type: 'renamed', seat, name: distinct }]);
};

export const chooseLook: Decide<'choose-look'> = (room, { seat, look }, context) => {
  if (!holds(room, seat, context)) return refuse('not-your-seat');
  return anySeatOf(room.state, seat)
    ? accept([{ type: 'look-chosen', seat, look }])
    : refuse('no-seat');
};

/** A lock does not keep out someone who was here before. */
export const comeBack: Decide<'return'> = (room, { seat }, context, { maxSeats }) => {
  const { state } = room;
  const own = holds(room, seat, context);
  if (!own && !isHost(room, context)) return refuse('not-your-seat');
  const former = anySeatOf(state, seat);
  if (!former) return refuse(own ? 'removed' : 'no-seat');
  if (seatOf(state, seat)) return refuse('stale');
  if (state.seats.length >= maxSeats) return refuse('room-full');
  const name = distinctName(former.name, namesBesides(state, seat));
  const renamed: RoomEvent[] = name === former.name ? [] : [{ type: 'renamed', seat, name }];
  return accept([{ type: 'returned', seat }, ...renamed]);
};

/** An order that is not exactly the present seats was made before someone came or went. */
export const reorder: Decide<'reorder'> = ({ state }, { order }) => {
  const named = new Set(order);
  const whole = order.length === state.seats.length && state.seats.every(({ id }) => named.has(id));
  return whole ? accept([{ type: 'reordered', order }]) : refuse('stale');
};

/** Those who have left keep their names, since they are still in the results. */
export const namesBesides = ({ seats, left }: BaseState, seat: SeatId | null): string[] =>
  [...seats, ...left].filter(({ id }) => id !== seat).map(({ name }) => name);
