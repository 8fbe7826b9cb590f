import type { Holder } from '@beetle/engine';
import type { Presence } from '@beetle/protocol';
import type { LiveRoom } from '../rooms/live-room.ts';

/**
 * Who is connected to one room. Connections are counted, not flagged, so that an old one closing
 * after its replacement has opened marks nobody away. Null stands for a spectator.
 */
export class Attendance {
  readonly #connections = new Map<Holder | null, number>();

  get watching(): number {
    return this.#connections.get(null) ?? 0;
  }

  arrive(holder: Holder | null): void {
    this.#connections.set(holder, (this.#connections.get(holder) ?? 0) + 1);
  }

  depart(holder: Holder | null): void {
    const left = (this.#connections.get(holder) ?? 0) - 1;
    if (left > 0) this.#connections.set(holder, left);
    else this.#connections.delete(holder);
  }

  /** What may be shown of it: seats and counts, never holders. */
  presenceIn(room: LiveRoom): Presence {
    const online = [...this.#connections.keys()].flatMap((holder) => room.holdingsOf(holder).seats);
    const hostOnline = room.host !== null && this.#connections.has(room.host);
    return {
      online: online.sort((a, b) => a - b),
      watching: this.watching,
      host: { online: hostOnline, seats: room.holdingsOf(room.host).seats },
    };
  }
}
