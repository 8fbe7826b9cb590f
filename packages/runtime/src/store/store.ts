import type { Change, Commit } from '@beetle/engine';

/** A commit as it is stored: the public part, and the part that is never sent. */
export type Entry = Commit & Change;

/** Hints that a log has changed. Any of them may be late, repeated or lost, but not all for long. */
export interface Watcher {
  entry(entry: Entry): void;
  head(seq: number): void;
}

/** An entry for the end of a room's log. */
export interface Write {
  readonly room: string;
  readonly entry: Entry;
}

/** A few milliseconds' work to decode and apply. */
export const PAGE_BYTES = 32 * 1024;

/** Some texts in pages that each end with the one that takes them past `PAGE_BYTES`. */
export function* inPages(texts: Iterable<string>): Generator<string[]> {
  let [page, size] = [[] as string[], 0];
  for (const text of texts) {
    page.push(text);
    size += text.length;
    if (size < PAGE_BYTES) continue;
    yield page;
    [page, size] = [[], 0];
  }
  if (page.length > 0) yield page;
}

export type Appended = 'stored' | 'conflict';

/** Keeps every room's log. Each method rejects if the storage fails. */
export interface Store {
  /**
   * Adds, in order, each entry that is its room's next, and resolves once they are durable with what
   * became of each. A rejection does not prove that none was stored.
   */
  append(writes: readonly Write[]): Promise<Appended[]>;
  /** The entries after `seq`, in order, in pages of about `PAGE_BYTES`: none for an unknown room. */
  read(room: string, seq: number): AsyncIterable<Entry[]>;
  /** The last entry's `seq`: 0 for an unknown room. */
  head(room: string): Promise<number>;
  /** Tells one watcher of the changes that others make to a room. Returns a function that stops it. */
  watch(room: string, watcher: Watcher): () => void;
  /** The text last kept for a room, if any. It is only a cache, so a store may lose it. */
  checkpoint(room: string): Promise<string | null>;
  /** Does nothing for an unknown room. */
  keepCheckpoint(room: string, text: string): Promise<void>;
  /** Deletes a room's log and its checkpoint. */
  remove(room: string): Promise<void>;
  /** How many rooms there are. */
  size(): Promise<number>;
  /** The space left for logs, as of a second or so ago. Null where that is not known. */
  freeBytes(): number | null;
  /** Resolves if the store can take writes. */
  check(): Promise<void>;
  /** Finishes the appends under way, then lets go of the storage. */
  close(): Promise<void>;
}

/** A log that reading again will not mend: damaged, or written by a newer version. */
export class UnreadableLog extends Error {}

/** The error for a damaged log, with the place if that is known. */
export function damagedLog(seq?: number, options?: ErrorOptions): UnreadableLog {
  const place = seq === undefined ? '' : ` at commit ${seq}`;
  return new UnreadableLog(`This room’s saved game is damaged${place}.`, options);
}

/** The only way from an entry to what may be sent: fields are picked, so a new one stays private. */
export const publicPart = ({ seq, at, ids, events }: Entry): Commit => ({ seq, at, ids, events });
