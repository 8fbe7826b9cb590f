import type { Socket as Stream } from 'node:net';
import type { RoomSocket } from './types.ts';

/** The connection under a socket. */
export type Link = RoomSocket['conn'];

/** What Engine.IO and ws keep private. Without it there is no seeing a queue, or writing a frame. */
interface Innards {
  readonly writeBuffer: readonly { readonly data?: unknown }[];
  readonly transport: {
    /** Absent while the client is polling. */
    readonly socket?: {
      readonly readyState: number;
      readonly _socket: Stream;
      pause(): void;
      resume(): void;
      terminate(): void;
    };
  };
}

export const innardsOf = (link: Link) => link as unknown as Innards;

/** Lets go of the request that opened a socket, which would otherwise be kept for as long as it is. */
export function forgetHandshake(socket: RoomSocket): void {
  Object.assign(socket, { handshake: null });
  Object.assign(socket.conn, { request: null });
}
