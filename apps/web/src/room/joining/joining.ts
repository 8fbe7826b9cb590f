import { randomKey } from '@beetle/client';
import { type Command, type Holdings, MAX_SEATS, type RoomState, type Seat } from '@beetle/engine';
import { refusals } from '../../i18n/compiled/refusals.ts';
import { room as words } from '../../i18n/compiled/room.ts';

/** Why this device cannot take a seat, or null if it can. */
export function whyClosed(state: RoomState, you: Holdings): string | null {
  if (you.removed) return words.removed;
  if (state.locked && !you.host) return words.locked;
  return state.seats.length >= MAX_SEATS[state.kind] ? refusals['room-full'] : null;
}

const isFree = ({ paper, held }: Seat) => paper && !held;

/**
 * The command that takes a seat, with this device's share in the dice. A name on a drive's list has one.
 * In a drive that only this device can reach, everyone plays on paper.
 */
export const joinIn =
  ({ kind, seats }: RoomState, onDevice = false) =>
  (name: string): Command => {
    if (onDevice && kind === 'drive') return { type: 'add-paper', names: [name] };
    const isListed = (seat: Seat) => isFree(seat) && seat.name.toLowerCase() === name.toLowerCase();
    const [listed, nonce] = [seats.find(isListed), randomKey()];
    return listed ? { type: 'take-name', seat: listed.id, nonce } : { type: 'join', name, nonce };
  };

/** False if a guest should see a drive's list first: they may be on it under another spelling. */
export const needsNoList = (state: RoomState, name: string): boolean =>
  !state.seats.some(isFree) || joinIn(state)(name).type === 'take-name';
