import type { Commit } from '@beetle/engine';
import type { RoomServer, RoomSocket } from './types.ts';

/** Sends a room's commits to a group of sockets, at once or gathered into batches. */
export class Feed {
  readonly #io: RoomServer;
  readonly #channel: string;
  readonly #batchMs: number;
  /** Sockets whose snapshot already holds the first so many commits of the batch. */
  readonly #newcomers = new Map<RoomSocket, number>();
  #size = 0;
  #batch: Commit[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(io: RoomServer, channel: string, batchMs: number) {
    this.#io = io;
    this.#channel = channel;
    this.#batchMs = batchMs;
  }

  /** Call in the same tick as the socket's snapshot is taken. */
  add(socket: RoomSocket): void {
    this.#size++;
    if (this.#batch.length > 0) this.#newcomers.set(socket, this.#batch.length);
    else void socket.join(this.#channel);
  }

  /** Call once the socket has disconnected, which takes it out of the channel. */
  remove(socket: RoomSocket): void {
    this.#newcomers.delete(socket);
    if (--this.#size === 0) this.flush();
  }

  push(commit: Commit): void {
    if (this.#size === 0) return;
    this.#batch.push(commit);
    if (this.#batchMs === 0 || commit.events.some(({ type }) => type === 'won')) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), this.#batchMs);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const batch = this.#batch;
    if (batch.length === 0) return;
    this.#batch = [];
    this.#io.to(this.#channel).emit('commits', batch);
    for (const [socket, seen] of this.#newcomers) {
      if (seen < batch.length) socket.emit('commits', batch.slice(seen));
      void socket.join(this.#channel);
    }
    this.#newcomers.clear();
  }
}
