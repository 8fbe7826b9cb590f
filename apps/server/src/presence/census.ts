import type { Holder } from '@beetle/engine';

/** Who is connected to a room at one node. */
export interface Census {
  readonly holders: readonly Holder[];
  readonly watching: number;
}

/** One node's part in a room's presence. */
export interface Membership {
  /** Call when this node's census has changed. */
  changed(): void;
  leave(): void;
}

/** How nodes tell each other who is in a room. */
export interface Neighbours {
  /** `own` is asked for this node's census, and `onOthers` is given the other nodes' as they change. */
  join(room: string, own: () => Census, onOthers: (others: readonly Census[]) => void): Membership;
}

/** For a server that is the only one. */
export const NO_NEIGHBOURS: Neighbours = { join: () => ({ changed() {}, leave() {} }) };
