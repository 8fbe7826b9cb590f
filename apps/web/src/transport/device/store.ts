import {
  type Appended,
  decodeEntry,
  type Entry,
  encodeEntry,
  inPages,
  type Store,
  type Watcher,
  type Write,
} from '@beetle/runtime';
import { DATABASE, type Database, openDatabase } from './database.ts';

/** Tabs tell each other of their writes. In case one is not heard, they also look this often. */
const LOOK_MS = 1000;

/** How many entries are fetched at once. */
const BATCH = 500;

/** Its place among a room's entries, which begin at 1. Releases that keep none never look there. */
const CHECKPOINT = 0;

const entriesAfter = (room: string, seq: number) =>
  IDBKeyRange.bound([room, seq + 1], [room, Infinity]);

/** Logs in this browser's IndexedDB. Every tab may write: a transaction takes only a room's next entry. */
export class DeviceStore implements Store {
  readonly #watchers = new Map<string, Watcher>();
  readonly #tabs = new BroadcastChannel(DATABASE);
  readonly #looking = setInterval(() => this.#look(), LOOK_MS);
  #opening: Promise<Database> | undefined;

  constructor() {
    this.#tabs.addEventListener('message', () => this.#look());
  }

  async append(writes: readonly Write[]): Promise<Appended[]> {
    const results: Appended[] = [];
    await this.#change(async (entries, heads) => {
      for (const { room, entry } of writes) {
        const isNext = entry.seq === ((await heads.get(room)) ?? 0) + 1;
        if (isNext)
          await Promise.all([
            entries.add(encodeEntry(entry), [room, entry.seq]),
            heads.put(entry.seq, room),
          ]);
        results.push(isNext ? 'stored' : 'conflict');
      }
    });
    return results;
  }

  async *read(room: string, after: number): AsyncGenerator<Entry[]> {
    for (let seq = after; ; ) {
      const range = entriesAfter(room, seq);
      const texts = await this.#use((database) => database.getAll('entries', range, BATCH));
      for (const page of inPages(texts)) yield page.map((text) => decodeEntry(++seq, text));
      if (texts.length < BATCH) return;
    }
  }

  async head(room: string): Promise<number> {
    return (await this.#use((database) => database.get('heads', room))) ?? 0;
  }

  watch(room: string, watcher: Watcher): () => void {
    this.#watchers.set(room, watcher);
    return () => this.#watchers.get(room) === watcher && this.#watchers.delete(room);
  }

  async checkpoint(room: string): Promise<string | null> {
    return (await this.#use((database) => database.get('entries', [room, CHECKPOINT]))) ?? null;
  }

  /** It holds names, so none is kept for a room that another tab has just deleted. */
  keepCheckpoint(room: string, text: string): Promise<void> {
    return this.#change(async (entries, heads) => {
      if (await heads.get(room)) await entries.put(text, [room, CHECKPOINT]);
    });
  }

  async remove(room: string): Promise<void> {
    await this.#change((entries, heads) =>
      Promise.all([entries.delete(entriesAfter(room, CHECKPOINT - 1)), heads.delete(room)]),
    );
    this.#watchers.get(room)?.head(0);
  }

  size(): Promise<number> {
    return this.#use((database) => database.count('heads'));
  }

  freeBytes(): number | null {
    return null;
  }

  async check(): Promise<void> {
    await this.size();
  }

  async close(): Promise<void> {
    clearInterval(this.#looking);
    this.#tabs.close();
    (await this.#opening)?.close();
  }

  /** Resolves once the change is on disk, and the other tabs have been told. */
  async #change(work: (...stores: Stores) => Promise<unknown>): Promise<void> {
    await this.#use(async (database) => {
      const { done, stores } = begin(database);
      await Promise.all([work(...stores), done]);
    });
    this.#tabs.postMessage(null);
  }

  /** After a failure the database is opened afresh: a browser may close it at any time. */
  async #use<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    const opening = this.#opening ?? openDatabase();
    this.#opening = opening;
    try {
      return await work(await opening);
    } catch (error) {
      if (this.#opening === opening) this.#opening = undefined;
      opening.then((database) => database.close(), ignore);
      throw error;
    }
  }

  #look(): void {
    for (const [room, watcher] of this.#watchers)
      this.head(room).then((seq) => watcher.head(seq), ignore);
  }
}

type Stores = ReturnType<typeof begin>['stores'];

function begin(database: Database) {
  const transaction = database.transaction(['entries', 'heads'], 'readwrite', {
    durability: 'strict',
  });
  return {
    done: transaction.done,
    stores: [transaction.objectStore('entries'), transaction.objectStore('heads')] as const,
  };
}

/** Whoever next needs the store meets the same failure, and reports it. */
function ignore(): void {}
