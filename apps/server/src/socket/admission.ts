import { type Denial, deny, parseHandshake } from '@beetle/protocol';
import type { AddressLimits } from '../guards/address-limits.ts';
import { holderOf } from '../rooms/holder.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Lease, Rooms } from '../rooms/rooms.ts';
import { UnreadableLog } from '../store/store.ts';
import type { Audience } from './audience.ts';
import type { RoomSocket, Ticket } from './types.ts';

interface Door {
  readonly rooms: Rooms;
  readonly limits: AddressLimits;
  audienceOf(room: LiveRoom): Audience | undefined;
}

/** Reads a handshake and opens its room. Rejects only for a fault that may pass. */
export async function admit(socket: RoomSocket, door: Door): Promise<Ticket | Denial> {
  const handshake = parseHandshake(socket.handshake.auth);
  if (!handshake.ok) return handshake;
  const { room, token, watch = false } = handshake.value;
  const holder = token === undefined ? null : holderOf(token);
  let lease: Lease | null;
  try {
    lease = await door.rooms.open(room);
  } catch (error) {
    if (error instanceof UnreadableLog) return deny('room-unreadable', error.message);
    throw error;
  }
  const address = door.limits.addressOf(socket.request);
  const mayLearn = await door.limits.mayLearn(address, room, lease !== null);
  if (!lease) return deny(mayLearn ? 'no-room' : 'rate-limited');
  const ticket = { lease, holder, watching: watch || holder === null };
  const denial = objection(ticket, mayLearn, door.audienceOf(lease.room));
  if (denial) lease.release();
  return denial ?? ticket;
}

/** Whoever holds a seat or the host role always gets back in, whatever others have been doing. */
function objection(ticket: Ticket, mayLearn: boolean, audience?: Audience): Denial | null {
  const { seats, host } = ticket.lease.room.holdingsOf(ticket.holder);
  if (host || seats.length > 0) return null;
  if (!mayLearn) return deny('rate-limited');
  return audience && !audience.hasSpaceFor(ticket) ? deny('too-many-spectators') : null;
}
