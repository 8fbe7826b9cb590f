import type { Commit, Sealed } from '@beetle/engine';

/** A commit as it is stored: the public part, and the part that is never sent. */
export interface Entry extends Commit {
  readonly sealed: readonly Sealed[];
}

/** Keeps every room's log. */
export interface Store {
  /**
   * Adds an entry if the room's last is `entry.seq - 1`, and resolves once it is durable.
   * Rejects if the write failed.
   */
  append(room: string, entry: Entry): Promise<'stored' | 'conflict'>;
  /** The entries after `seq`, in order: none for an unknown room. */
  read(room: string, seq: number): Promise<Entry[]>;
  /** Finishes the appends under way, then lets go of the storage. */
  close(): Promise<void>;
}

/** A log that reading again will not mend: damaged, or written by a newer version. */
export class UnreadableLog extends Error {}

/** The only way from an entry to what may be sent: fields are picked, so a new one stays private. */
export const publicPart = ({ seq, at, ids, events }: Entry): Commit => ({ seq, at, ids, events });
