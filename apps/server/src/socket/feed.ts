import type { Commit } from '@beetle/engine';
import { broadcast } from './broadcast.ts';
import type { RoomSocket } from './types.ts';

/** Sends a room's commits to a group of sockets, at once or gathered into batches. */
export class Feed {
  readonly #batchMs: number;
  readonly #members = new Set<RoomSocket>();
  /** Sockets whose snapshot already holds the first so many commits of the batch. */
  readonly #newcomers = new Map<RoomSocket, number>();
  #batch: Commit[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(batchMs: number) {
    this.#batchMs = batchMs;
  }

  /** Call in the same tick as the socket's snapshot is taken. */
  add(socket: RoomSocket): void {
    if (this.#batch.length > 0) this.#newcomers.set(socket, this.#batch.length);
    else this.#members.add(socket);
  }

  remove(socket: RoomSocket): void {
    this.#newcomers.delete(socket);
    this.#members.delete(socket);
    if (this.#members.size === 0) this.flush();
  }

  push(commit: Commit): void {
    if (this.#members.size === 0) return;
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
    broadcast(this.#members, 'commits', batch);
    for (const [socket, seen] of this.#newcomers) {
      if (seen < batch.length) socket.emit('commits', batch.slice(seen));
      this.#members.add(socket);
      this.#newcomers.delete(socket);
    }
  }
}
