import { claimDataFolder, type DataFolder } from './data-folder.ts';
import type { Database, Statement } from './database.ts';
import { decodeEntry, encodeEntry } from './format.ts';
import { openDatabase } from './schema.ts';
import type { Entry, Store } from './store.ts';

/** All rooms share one transaction, and so one sync to disk, at most this often. */
const GROUP_COMMIT_MS = 5;

/** The primary key alone would let a gap through, so the head is checked as well. */
const APPEND = `INSERT INTO commits (room, seq, entry) SELECT ?1, ?2, ?3
  WHERE ?2 = 1 + (SELECT coalesce(max(seq), 0) FROM commits WHERE room = ?1)`;

const READ = 'SELECT seq, entry FROM commits WHERE room = ? AND seq > ? ORDER BY seq';

interface Write {
  readonly room: string;
  readonly entry: Entry;
  readonly resolve: (result: 'stored' | 'conflict') => void;
  readonly reject: (error: unknown) => void;
}

/** Logs in an embedded database, for a single server. */
export class SqliteStore implements Store {
  readonly #folder: DataFolder;
  readonly #database: Database;
  readonly #append: Statement;
  readonly #read: Statement;
  #writes: Write[] = [];
  #flushedAt = Number.NEGATIVE_INFINITY;
  #closed = false;

  /** Throws a StartupError if the folder cannot be used. */
  constructor(folder?: string) {
    this.#folder = claimDataFolder(folder);
    try {
      this.#database = openDatabase(this.#folder.databasePath);
    } catch (error) {
      this.#folder.release();
      throw error;
    }
    this.#append = this.#database.prepare(APPEND);
    this.#read = this.#database.prepare(READ);
  }

  append(room: string, entry: Entry): Promise<'stored' | 'conflict'> {
    return new Promise((resolve, reject) => {
      this.#requireOpen();
      if (this.#writes.push({ room, entry, resolve, reject }) === 1) this.#scheduleFlush();
    });
  }

  async read(room: string, seq: number): Promise<Entry[]> {
    this.#requireOpen();
    return this.#read.rows<[number, string]>(room, seq).map((row) => decodeEntry(...row));
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#flush();
    this.#closed = true;
    this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    this.#database.close();
    this.#folder.release();
  }

  #requireOpen(): void {
    if (this.#closed) throw new Error('The store is closed.');
  }

  #scheduleFlush(): void {
    const wait = this.#flushedAt + GROUP_COMMIT_MS - performance.now();
    if (wait > 0) setTimeout(() => this.#flush(), Math.ceil(wait));
    else setImmediate(() => this.#flush());
  }

  #flush(): void {
    const writes = this.#writes;
    if (writes.length === 0) return;
    this.#writes = [];
    this.#flushedAt = performance.now();
    try {
      const stored = this.#database.transaction(() => writes.map((write) => this.#insert(write)));
      for (const [index, { resolve }] of writes.entries()) {
        resolve(stored[index] ? 'stored' : 'conflict');
      }
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
  }

  #insert({ room, entry }: Write): boolean {
    return this.#append.run(room, entry.seq, encodeEntry(entry)) === 1;
  }
}
