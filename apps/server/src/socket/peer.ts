import type { Message, Peer } from '@beetle/runtime';
import type { Socket } from 'socket.io';
import { deflatedFrame, SHORTEST_DEFLATED, textFrame } from './frames.ts';
import { innardsOf } from './innards.ts';

/** Engine.IO's "message", then Socket.IO's "event". */
const EVENT = '42';
const WEBSOCKET_OPEN = 1;

const textOf = ({ name, payload }: Message): string => EVENT + JSON.stringify([name, payload]);

/**
 * A socket as a room's peer. A message is encoded once for all, and a WebSocket gets those bytes
 * directly, which skips three layers of queues. Behind anything in those, it goes the usual way.
 */
export class SocketPeer implements Peer {
  readonly #socket: Socket;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  send(message: Message): void {
    const webSocket = this.#webSocket();
    if (!webSocket) {
      this.#socket.emit(message.name, message.payload);
      return;
    }
    message.encoded ??= textFrame(textOf(message));
    const deflate = message.encoded.length >= SHORTEST_DEFLATED && webSocket.extensions !== '';
    if (deflate) message.deflated ??= deflatedFrame(textOf(message));
    webSocket._socket.write((deflate && message.deflated) || message.encoded);
  }

  drop(): void {
    this.#socket.conn.close();
  }

  /** Null while the client is polling, or Engine.IO has something waiting for it. */
  #webSocket() {
    const { writeBuffer, transport } = innardsOf(this.#socket.conn);
    const ready = writeBuffer.length === 0 && transport.socket?.readyState === WEBSOCKET_OPEN;
    return (ready && transport.socket) || null;
  }
}
