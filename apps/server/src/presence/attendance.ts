import type { Holder } from '@beetle/engine';
import type { Census } from './census.ts';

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
  #elsewhere = { holders: new Set<Holder>(), watching: 0 };
  #size = 0;
  #watching = 0;

  /** At this node, as `watching` and `census` are. */
  get size(): number {
    return this.#size;
  }

  get watching(): number {
    return this.#watching;
  }

  get census(): Census {
    return { holders: [...this.#holders.keys()], watching: this.#watching };
  }

  get watchingAnywhere(): number {
    return this.#watching + this.#elsewhere.watching;
  }

  /** Whether a holder is connected, at any node. */
  has(holder: Holder | undefined): boolean {
    return (
      holder !== undefined && (this.#holders.has(holder) || this.#elsewhere.holders.has(holder))
    );
  }

  hearOf(others: readonly Census[]): void {
    this.#elsewhere = {
      holders: new Set(others.flatMap(({ holders }) => holders)),
      watching: others.reduce((sum, { watching }) => sum + watching, 0),
    };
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
