import type { Socket as NetSocket } from 'node:net';
import type { Socket } from 'socket.io';

/** The connection under a socket. */
export type EngineSocket = Socket['conn'];

/** What Engine.IO and ws keep private. Without it there is no seeing a queue, or writing a frame. */
interface Innards {
  readonly writeBuffer: readonly { readonly data?: unknown }[];
  readonly transport: {
    /** Absent while the client is polling. */
    readonly socket?: {
      readonly readyState: number;
      readonly _socket: NetSocket;
      readonly extensions: string;
      pause(): void;
      resume(): void;
      terminate(): void;
    };
  };
}

export const innardsOf = (conn: EngineSocket) => conn as unknown as Innards;
