import { writeSync } from 'node:fs';
import type { Message, Peer } from '@beetle/runtime';
import type { Socket } from 'socket.io';
import { deflatedFrame, SHORTEST_DEFLATED, textFrame } from './frames.ts';
import { innardsOf, type Stream } from './innards.ts';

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
    write(webSocket._socket, (deflate && message.deflated) || message.encoded);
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

/** An idle stream's own write ends in the same system call, by a longer road. It has whatever is left. */
function write(stream: Stream, frame: Uint8Array): void {
  const idle = stream.writable && stream.writableLength === 0;
  const written = idle ? writeNow(stream._handle?.fd ?? -1, frame) : 0;
  if (written < frame.length) stream.write(frame.subarray(written));
}

/** How many bytes the system took. Windows gives a socket no descriptor. */
function writeNow(descriptor: number, frame: Uint8Array): number {
  try {
    return descriptor < 0 ? 0 : writeSync(descriptor, frame);
  } catch {
    // The buffer is full or the link is broken, and the stream knows what to do about either.
    return 0;
  }
}
