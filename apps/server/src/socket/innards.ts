import { type IncomingMessage, ServerResponse } from 'node:http';
import type { Socket as NetSocket } from 'node:net';
import type { Socket } from 'socket.io';

/** The connection under a socket. */
export type EngineSocket = Socket['conn'];

/** Always plain TCP: TLS is left to a proxy. */
export type Stream = NetSocket & { readonly _handle?: { readonly fd?: number } | null };

/** What Engine.IO and ws keep private. Without it there is no seeing a queue, or writing a frame. */
interface Innards {
  readonly writeBuffer: readonly { readonly data?: unknown }[];
  readonly transport: {
    /** Absent while the client is polling. */
    readonly socket?: {
      readonly readyState: number;
      readonly _socket: Stream;
      readonly extensions: string;
      pause(): void;
      resume(): void;
      terminate(): void;
    };
  };
}

export const innardsOf = (conn: EngineSocket) => conn as unknown as Innards;

/**
 * Engine.IO middleware. At an upgrade, the stream's only `close` listener serves a stand-in response
 * that nothing here uses, and would keep it and its request for as long as the connection lasts.
 */
export function forgetUpgrade(
  { socket }: IncomingMessage,
  response: object,
  next: () => void,
): void {
  const [listener] = response instanceof ServerResponse ? [] : socket.listeners('close');
  if (listener) socket.off('close', listener as () => void);
  next();
}

/** Lets go of the request that opened a socket, which would otherwise be kept for as long as it is. */
export function forgetHandshake(socket: Socket): void {
  Object.assign(socket, { handshake: null });
  Object.assign(socket.conn, { request: null });
}
