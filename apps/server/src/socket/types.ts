import type { Holder } from '@beetle/engine';
import type { ServerMessages } from '@beetle/protocol';
import type { Server, Socket } from 'socket.io';
import type { Lease } from '../rooms/rooms.ts';

/** Nothing from a client has a type until it has been parsed. */
interface Unchecked {
  command(input: unknown): void;
}

/** What a handshake established. A null holder is a spectator. */
export interface Ticket {
  lease: Lease;
  holder: Holder | null;
}

export type RoomServer = Server<Unchecked, ServerMessages, Record<string, never>, Ticket>;
export type RoomSocket = Socket<Unchecked, ServerMessages, Record<string, never>, Ticket>;
