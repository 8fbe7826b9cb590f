import type { Holder } from '@beetle/engine';

/** One connection. A host's own projector both holds a token and watches. */
export interface Visitor {
  readonly holder: Holder | null;
  readonly watching: boolean;
}

/**
 * Who is connected to one room. Connections are counted, not flagged, so that an old one closing
 * after its replacement has opened marks nobody away.
 */
export class Attendance {
  readonly #holders = new Map<Holder, number>();
  #size = 0;
  #watching = 0;

  get size(): number {
    return this.#size;
  }

  get watching(): number {
    return this.#watching;
  }

  has(holder: Holder | undefined): boolean {
    return holder !== undefined && this.#holders.has(holder);
  }

  count({ holder, watching }: Visitor, change: 1 | -1): void {
    this.#size += change;
    if (watching) this.#watching += change;
    if (holder === null) return;
    const connections = (this.#holders.get(holder) ?? 0) + change;
    if (connections > 0) this.#holders.set(holder, connections);
    else this.#holders.delete(holder);
  }
}
