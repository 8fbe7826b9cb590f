import type { DiceInputs } from '../fairness/room-dice.ts';
import type { Created, RoomEvent } from './events.ts';

/** Counted from 1 in joining order, and never used again in the same room. */
export type SeatId = number;

export interface Seat {
  readonly id: SeatId;
  readonly name: string;
}

export type Phase = 'lobby' | 'playing' | 'finished';

/** What every kind of room has: its people and its dice. */
export interface Lobby extends DiceInputs {
  readonly phase: Phase;
  readonly seats: readonly Seat[];
  /** How many seats have ever been made, which is also the newest seat's id. */
  readonly joins: number;
  /** The hash of the secret that the present game uses, or else the next. */
  readonly commitment: string;
}

export const openLobby = ({ seed, commitment }: Created): Lobby => ({
  phase: 'lobby',
  seats: [],
  joins: 0,
  commitment,
  nonces: [],
  seed,
  drawn: 0,
});

export const seatOf = (lobby: Lobby, id: SeatId): Seat | undefined =>
  lobby.seats.find((seat) => seat.id === id);

/** Applies the part of an event that is the same in every kind of room. */
export function evolveLobby<State extends Lobby>(state: State, event: RoomEvent): State {
  switch (event.type) {
    case 'joined':
      return {
        ...state,
        seats: [...state.seats, { id: event.seat, name: event.name }],
        joins: event.seat,
        nonces: event.nonce === undefined ? state.nonces : [...state.nonces, event.nonce],
      };
    case 'started':
      return { ...state, phase: 'playing' };
    case 'rolled':
      return { ...state, drawn: state.drawn + 1 };
    case 'ended':
      return { ...state, phase: 'finished', commitment: event.secret };
    default:
      return state;
  }
}
