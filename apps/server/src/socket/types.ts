import type { ServerMessages } from '@beetle/protocol';
import type { Server, Socket } from 'socket.io';
import type { Visitor } from '../presence/attendance.ts';
import type { Lease } from '../rooms/rooms.ts';

/** Nothing from a client has a type until it has been parsed. */
interface Unchecked {
  command(input: unknown): void;
}

/** What a handshake established. */
export interface Ticket extends Visitor {
  readonly lease: Lease;
}

export type RoomServer = Server<Unchecked, ServerMessages, Record<string, never>, Ticket>;
export type RoomSocket = Socket<Unchecked, ServerMessages, Record<string, never>, Ticket>;
