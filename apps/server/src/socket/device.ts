import type { Holdings } from '@beetle/engine';
import { Allowance } from '../guards/allowance.ts';
import type { RoomSocket } from './types.ts';

/** All the sockets that hold one token in one room: usually one, but also a second tab. */
export class Device {
  #sockets: readonly RoomSocket[] = [];
  readonly #allowance = new Allowance();
  #holdings: Holdings;

  constructor(holdings: Holdings) {
    this.#holdings = holdings;
  }

  get empty(): boolean {
    return this.#sockets.length === 0;
  }

  add(socket: RoomSocket): void {
    this.#sockets = this.#sockets.concat(socket);
  }

  remove(socket: RoomSocket): void {
    this.#sockets = this.#sockets.filter((other) => other !== socket);
  }

  /** Tells the sockets what their token holds, if that has changed. */
  hold(holdings: Holdings): void {
    if (JSON.stringify(holdings) === JSON.stringify(this.#holdings)) return;
    this.#holdings = holdings;
    for (const socket of this.#sockets) socket.emit('you', holdings);
  }

  /** Counts a command, if the token is within its rate. */
  maySend(): boolean {
    return this.#allowance.take(this.#holdings.seats.length, performance.now());
  }
}
