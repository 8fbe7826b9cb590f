import type { DiceInputs } from '../fairness/room-dice.ts';
import type { RoomKind } from './kind-types.ts';
import type { Look } from './look.ts';
import type { Created, Joined, Removed, Restored, RoomEvent, SeatId } from './messages.ts';

/** A kind may add fields of its own, which a removal keeps for its undoing. */
export interface Seat {
  readonly id: SeatId;
  readonly name: string;
  /** Nobody holds it. */
  readonly computer: boolean;
  /** The server rolls for it. Always so for a computer player. */
  readonly auto: boolean;
}

export type Phase = 'lobby' | 'playing' | 'finished';

/** What it takes to undo a removal. The name is in the vault, since it may be why the seat went. */
export interface Removal {
  readonly id: SeatId;
  readonly computer: boolean;
  /** It had left before it was removed. */
  readonly left: boolean;
  /** After a hand-back: the seat that its player carries on in, and whether that had left. */
  readonly into?: { readonly seat: SeatId; readonly left: boolean };
}

/** What every kind of room has: its people and its dice. */
export interface BaseState extends DiceInputs {
  readonly kind: RoomKind;
  readonly phase: Phase;
  readonly seats: readonly Seat[];
  /** Seats that were given up, and can be returned to. A removed seat is in neither list. */
  readonly left: readonly Seat[];
  /** Oldest first. */
  readonly removed: readonly Removal[];
  /** How many seats have ever been made, which is also the newest seat's id. */
  readonly joins: number;
  /** For the seats that have chosen one. */
  readonly looks: Readonly<Record<SeatId, Look>>;
  readonly locked: boolean;
  readonly namesLocked: boolean;
  /** The hash of the secret that the present game uses, or else the next. */
  readonly commitment: string;
}

export const openBase = ({ seed, commitment }: Created): Omit<BaseState, 'kind'> => ({
  phase: 'lobby',
  seats: [],
  left: [],
  removed: [],
  joins: 0,
  looks: {},
  locked: false,
  namesLocked: false,
  commitment,
  nonces: [],
  seed,
  drawn: 0,
});

export const seatOf = (state: BaseState, id: SeatId): Seat | undefined =>
  state.seats.find((seat) => seat.id === id);

/** Like `seatOf`, but it also finds someone who has left. */
export const anySeatOf = (state: BaseState, id: SeatId): Seat | undefined =>
  seatOf(state, id) ?? state.left.find((seat) => seat.id === id);

export const hasLeft = (state: BaseState, id: SeatId): boolean =>
  state.left.some((seat) => seat.id === id);

export const removalOf = (state: BaseState, id: SeatId): Removal | undefined =>
  state.removed.find((removal) => removal.id === id);

/** The seat that someone has now, given one that they played in. It differs after a hand-back. */
export function personOf(state: BaseState, id: SeatId): Seat | undefined {
  const seat = anySeatOf(state, id);
  const into = seat ? undefined : removalOf(state, id)?.into;
  return into ? personOf(state, into.seat) : seat;
}

/** Applies the part of an event that is the same in every kind of room. */
export function evolveBase<State extends BaseState>(state: State, event: RoomEvent): State {
  switch (event.type) {
    case 'joined':
      return withJoined(state, event);
    case 'renamed':
      return withSeat(state, event.seat, { name: event.name });
    case 'look-chosen':
      return { ...state, looks: { ...state.looks, [event.seat]: event.look } };
    case 'left':
      return relist(state, event.seat, 'left');
    case 'returned':
      return relist(state, event.seat, 'seats');
    case 'removed':
      return withRemoved(state, event);
    case 'restored':
      return withRestored(state, event);
    case 'reordered': {
      const byId = new Map(state.seats.map((seat) => [seat.id, seat]));
      return { ...state, seats: event.order.flatMap((id) => byId.get(id) ?? []) };
    }
    case 'locked':
      return { ...state, locked: event.locked };
    case 'seed-set':
      return { ...state, seed: event.seed };
    case 'names-locked':
      return { ...state, namesLocked: event.locked };
    default:
      return state;
  }
}

function withJoined<State extends BaseState>(state: State, joined: Joined): State {
  const { seat: id, name, nonce, computer = false } = joined;
  return {
    ...state,
    seats: [...state.seats, { id, name, computer, auto: computer }],
    joins: id,
    nonces: nonce === undefined ? state.nonces : [...state.nonces, nonce],
  };
}

function withRemoved<State extends BaseState>(state: State, event: Removed): State {
  const { seat: id, into, lapsed } = event;
  const seat = anySeatOf(state, id);
  const without = relist(state, id, null);
  if (!seat || lapsed) return without;
  const { name: _, auto: __, ...kept } = seat;
  const removal: Removal = {
    ...kept,
    left: hasLeft(state, id),
    ...(into && anySeatOf(without, into) && { into: { seat: into, left: hasLeft(state, into) } }),
  };
  return { ...without, removed: [...state.removed, removal] };
}

function withRestored<State extends BaseState>(state: State, event: Restored): State {
  const { seat: id, name, left, from } = event;
  const { computer = false, left: _, into: __, ...kept } = removalOf(state, id) ?? {};
  const back = {
    ...state,
    left: [...state.left, { id, name, computer, auto: computer, ...kept }],
    removed: state.removed.filter((removal) => removal.id !== id),
  };
  const listed = relist(back, id, left ? 'left' : 'seats');
  if (!from || from.left === hasLeft(listed, from.seat)) return listed;
  return relist(listed, from.seat, from.left ? 'left' : 'seats');
}

export function withSeat<State extends BaseState>(
  state: State,
  id: SeatId,
  change: Partial<Seat>,
): State {
  const edit = (seat: Seat) => (seat.id === id ? { ...seat, ...change } : seat);
  return { ...state, seats: state.seats.map(edit), left: state.left.map(edit) };
}

/** Takes a seat out of its list, and puts it in another, before those who joined later, or in none. */
function relist<State extends BaseState>(
  state: State,
  id: SeatId,
  to: 'seats' | 'left' | null,
): State {
  const seat = anySeatOf(state, id);
  const others = (seats: readonly Seat[]) => seats.filter((other) => other !== seat);
  const without = { ...state, seats: others(state.seats), left: others(state.left) };
  if (!seat || !to) return without;
  const list = [...without[to]];
  const later = list.findIndex((other) => other.id > id);
  list.splice(later === -1 ? list.length : later, 0, seat);
  return { ...without, [to]: list };
}
