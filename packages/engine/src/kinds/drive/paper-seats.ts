import type { RoomEvent, SeatId } from '../../room/messages.ts';
import { type Seat, withSeat } from '../../room/state.ts';
import type { DriveState } from './state.ts';

interface OnPaper {
  /** From the next game at the latest, its player has real dice and a card. */
  readonly paper?: true;
  /** On paper, it still has a holder, and so is not for anyone else to take. */
  readonly held?: true;
  /** Its holder tapped the name on a list, and can put it back there. */
  readonly listed?: true;
}

declare module '../../room/state.ts' {
  interface Seat extends OnPaper {}
  interface Removal extends OnPaper {}
}

declare module '../../room/messages.ts' {
  interface Joined extends Pick<OnPaper, 'paper'> {}
}

/** Applies the part of an event that puts a seat on paper, or takes it off. */
export function evolvePaper(state: DriveState, event: RoomEvent): DriveState {
  if (event.type === 'joined' && event.paper) return withSeat(state, event.seat, { paper: true });
  if (event.type === 'handed-over') return withPaper(state, event.seat, {});
  if (event.type !== 'paper-set') return state;
  const { seat, paper, held, listed, nonce } = event;
  const nonces = nonce === undefined ? state.nonces : [...state.nonces, nonce];
  const flags = { ...(paper && { paper }), ...(held && { held }), ...(listed && { listed }) };
  return withPaper({ ...state, nonces }, seat, flags);
}

function withPaper(state: DriveState, id: SeatId | null, to: OnPaper): DriveState {
  const edit = (seat: Seat) => {
    const { paper: _, held: __, listed: ___, ...rest } = seat;
    return seat.id === id ? { ...rest, ...to } : seat;
  };
  return { ...state, seats: state.seats.map(edit), left: state.left.map(edit) };
}
