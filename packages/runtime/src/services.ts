import type { Digest, Holder } from '@beetle/engine';
import type { Reaction, RefusalCode } from '@beetle/protocol';
import type { Store } from './store/store.ts';

/** Far beyond real use, and a bound on what a server can be made to hold or to load. */
export const CAPS = { rooms: 1_000_000, commits: 500_000, bytes: 128 * 2 ** 20 } as const;

/** Where rooms report how they are getting on. */
export interface Meter {
  committed(): void;
  refused(code: RefusalCode): void;
  /** The store failed, or something else went wrong that is not a client's doing. */
  failed(error: unknown): void;
}

/** Who is connected to a room at one node. */
export interface NodePresence {
  readonly holders: readonly Holder[];
  readonly watching: number;
}

/** One node's part in a room's presence. */
export interface PresenceChannel {
  /** Call when someone has come or gone at this node. */
  changed(): void;
  leave(): void;
}

/** How nodes tell each other who is in a room. `onOthers` is called as that changes. */
export type SharePresence = (
  room: string,
  own: () => NodePresence,
  onOthers: (others: readonly NodePresence[]) => void,
) => PresenceChannel;

/** One node's part in passing a room's reactions around. Any may be lost. */
export interface ReactionChannel {
  tell(reactions: readonly Reaction[]): void;
  leave(): void;
}

export type ShareReactions = (
  room: string,
  onOthers: (reactions: readonly Reaction[]) => void,
) => ReactionChannel;

/** All that rooms need from the world. */
export interface Services {
  readonly store: Store;
  /** These two only in a cluster. */
  readonly sharePresence?: SharePresence | undefined;
  readonly shareReactions?: ShareReactions | undefined;
  readonly meter: Meter;
  readonly digest: Digest;
  /** It must be unguessable. */
  readonly randomText: (alphabet: string, length: number) => string;
  /** The machine's time, in milliseconds since 1970. It may jump; a `RoomClock` is steadier. */
  readonly now: () => number;
  /** Milliseconds from any start, by a clock that cannot be set. */
  readonly uptime: () => number;
  /** Returns a function that cancels it. */
  readonly setTimer: (ring: () => void, ms: number) => () => void;
  /** Chooses when waiting commands are decided and stored. It calls `pass` once, after returning. */
  readonly schedulePass: (pass: () => void) => void;
  /** For work done in slices. It resolves once the sockets have been served, for one caller at a time. */
  readonly nextTurn: () => Promise<void>;
  /** Differs whenever the program does. A checkpoint is good only for the build that made it. */
  readonly build: string;
  /** How long every host must be away before a player may take over. */
  readonly takeOverAfterMs: number;
  /** Whether tokens and rooms are held to their allowances. */
  readonly rateLimit: boolean;
  readonly caps: Readonly<Record<keyof typeof CAPS, number>>;
}
