import { decodeEntry, encodeEntry } from './format.ts';
import {
  type Appended,
  type Entry,
  inPages,
  type Store,
  type Watcher,
  type Write,
} from './store.ts';

/** Logs that last as long as the map that they are kept in. */
export class MemoryStore implements Store {
  readonly #watchers = new Map<string, Watcher>();
  readonly #checkpoints = new Map<string, string>();
  #logs: Map<string, string[]> | null;

  constructor(logs = new Map<string, string[]>()) {
    this.#logs = logs;
  }

  async append(writes: readonly Write[]): Promise<Appended[]> {
    return writes.map(({ room, entry }) => {
      const log = this.#open().get(room) ?? [];
      if (entry.seq !== log.length + 1) return 'conflict';
      log.push(encodeEntry(entry));
      this.#open().set(room, log);
      return 'stored';
    });
  }

  async *read(room: string, after: number): AsyncGenerator<Entry[]> {
    let seq = after;
    for (const texts of inPages(this.#open().get(room)?.slice(after) ?? [])) {
      yield texts.map((text) => decodeEntry(++seq, text));
    }
  }

  async checkpoint(room: string): Promise<string | null> {
    return this.#checkpoints.get(room) ?? null;
  }

  async keepCheckpoint(room: string, text: string): Promise<void> {
    if (this.#open().has(room)) this.#checkpoints.set(room, text);
  }

  async head(room: string): Promise<number> {
    return this.#open().get(room)?.length ?? 0;
  }

  watch(room: string, watcher: Watcher): () => void {
    this.#watchers.set(room, watcher);
    return () => this.#watchers.get(room) === watcher && this.#watchers.delete(room);
  }

  async remove(room: string): Promise<void> {
    this.#open().delete(room);
    this.#checkpoints.delete(room);
    this.#watchers.get(room)?.head(0);
  }

  async size(): Promise<number> {
    return this.#open().size;
  }

  freeBytes(): number | null {
    return null;
  }

  async check(): Promise<void> {
    this.#open();
  }

  async close(): Promise<void> {
    this.#logs = null;
  }

  #open(): Map<string, string[]> {
    if (!this.#logs) throw new Error('The store is closed.');
    return this.#logs;
  }
}
