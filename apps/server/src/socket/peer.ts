import type { Message, Peer } from '@beetle/runtime';
import type { Socket } from 'socket.io';
import { deflatedFrame, textFrame } from './frames.ts';
import { innardsOf } from './innards.ts';

/** Engine.IO's "message", then Socket.IO's "event". */
const EVENT = '42';
const WEBSOCKET_OPEN = 1;

const textOf = ({ name, payload }: Message): string => EVENT + JSON.stringify([name, payload]);

/** Below this, deflate costs more than it saves. A lean client is on a hall's wifi, where bytes are dearer. */
const SHORTEST_DEFLATED = { usual: 256, lean: 100 };

/** A few milliseconds' work. */
export const DEFLATES_PER_TURN = 32;

/** Spreads the compressing of a hall's messages, which differ from phone to phone, over several turns. */
export class Backlog {
  readonly #waiting: (() => void)[] = [];
  #deflates = 0;

  get isFull(): boolean {
    return this.#deflates >= DEFLATES_PER_TURN;
  }

  countDeflate(): void {
    if (this.#deflates++ === 0) setImmediate(() => this.#nextTurn());
  }

  /** Call only while it is full. */
  add(flush: () => void): void {
    this.#waiting.push(flush);
  }

  #nextTurn(): void {
    this.#deflates = 0;
    while (!this.isFull && this.#waiting.length > 0) this.#waiting.shift()?.();
    // What arrives before the next turn, such as the answer to a roll, has a share of its own.
    if (this.#waiting.length > 0) this.#deflates = 1;
  }
}

/**
 * A socket as a room's peer. A message is encoded once for all, and a WebSocket gets those bytes
 * directly, which skips three layers of queues. Behind anything in those, it goes the usual way.
 */
export class SocketPeer implements Peer {
  readonly #socket: Socket;
  readonly #backlog: Backlog;
  readonly #shortestDeflated: number;
  /** What is waiting for its turn in the backlog, in order. */
  readonly #held: Message[] = [];

  constructor(socket: Socket, backlog: Backlog, isLean = false) {
    this.#socket = socket;
    this.#backlog = backlog;
    this.#shortestDeflated = SHORTEST_DEFLATED[isLean ? 'lean' : 'usual'];
  }

  send(message: Message): void {
    const mustWait = this.#backlog.isFull && !message.deflated && this.#webSocket()?.extensions;
    if (this.#held.length === 0 && !mustWait) this.#write(message);
    else if (this.#held.push(message) === 1) this.#backlog.add(() => this.#flush());
  }

  drop(): void {
    this.#flush();
    this.#socket.conn.close();
  }

  #flush(): void {
    for (const message of this.#held.splice(0)) this.#write(message);
  }

  #write(message: Message): void {
    const webSocket = this.#webSocket();
    if (!webSocket) {
      this.#socket.emit(message.name, message.payload);
      return;
    }
    message.encoded ??= textFrame(textOf(message));
    const deflate = message.encoded.length >= this.#shortestDeflated && webSocket.extensions !== '';
    if (deflate && !message.deflated) {
      message.deflated = deflatedFrame(textOf(message));
      this.#backlog.countDeflate();
    }
    webSocket._socket.write((deflate && message.deflated) || message.encoded);
  }

  /** Null while the client is polling, or Engine.IO has something waiting for it. */
  #webSocket() {
    const { writeBuffer, transport } = innardsOf(this.#socket.conn);
    const ready = writeBuffer.length === 0 && transport.socket?.readyState === WEBSOCKET_OPEN;
    return (ready && transport.socket) || null;
  }
}
