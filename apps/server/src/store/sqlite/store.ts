import { setImmediate as nextTurn } from 'node:timers/promises';
import { causeOf, SetupError } from '../../setup-error.ts';
import type { Appended, Entry, Retention, Store, Watcher } from '../store.ts';
import { claimDataFolder, type DataFolder } from './data-folder.ts';
import { Database } from './database.ts';
import { Logs, type Write } from './logs.ts';
import { checkpoint, setUp, touch } from './schema.ts';

/** All rooms share one transaction, and so one sync to disk. Timers run a little late. */
const GROUP_COMMIT_MS = 4;

const SWEEP_EVERY_MS = 10 * 60 * 1000;
/** Games go on between one such handful of rooms and the next. */
const SWEEP_ROOMS = 50;

interface Waiting extends Write {
  readonly resolve: (result: Appended) => void;
  readonly reject: (error: unknown) => void;
}

/** Logs in an embedded database, for a single server. */
export class SqliteStore implements Store {
  readonly #folder: DataFolder;
  readonly #database: Database;
  readonly #logs: Logs;
  readonly #watchers = new Map<string, Watcher>();
  #sweeper: NodeJS.Timeout | undefined;
  #writes: Waiting[] = [];
  #flushedAt = Number.NEGATIVE_INFINITY;
  #size: number | null = null;
  #failing = false;
  #closed = false;

  /** Throws a SetupError if the folder cannot be used. */
  constructor(folder?: string) {
    this.#folder = claimDataFolder(folder);
    const path = this.#folder.databasePath;
    let database: Database | undefined;
    try {
      database = new Database(path);
      setUp(database);
      this.#logs = new Logs(database);
      this.#database = database;
    } catch (error) {
      database?.close();
      this.#folder.release();
      throw new SetupError(`Cannot open ${path}: ${causeOf(error)}.`);
    }
  }

  append(room: string, entry: Entry): Promise<Appended> {
    return new Promise((resolve, reject) => {
      if (this.#writes.push({ room, entry, resolve, reject }) === 1) this.#scheduleFlush();
    });
  }

  async read(room: string, seq: number): Promise<Entry[]> {
    return this.#open.read(room, seq);
  }

  async head(room: string): Promise<number> {
    return this.#open.head(room);
  }

  /** Nobody else writes here, so the only news is that a room has gone. */
  watch(room: string, watcher: Watcher): () => void {
    this.#watchers.set(room, watcher);
    return () => this.#watchers.get(room) === watcher && this.#watchers.delete(room);
  }

  async remove(room: string): Promise<void> {
    this.#write((logs) => logs.remove(room));
    checkpoint(this.#database);
    this.#noteRemoved(room);
  }

  async size(): Promise<number> {
    this.#size ??= this.#open.count();
    return this.#size;
  }

  /** After a failure, only a write can show that the disk has recovered. */
  async check(): Promise<void> {
    if (this.#failing) this.#write(() => touch(this.#database));
    this.#failing = false;
    await this.head('');
  }

  /** Deletes the rooms that have had no commit for too long: now, and from time to time after. */
  expireRooms(retention: Retention, onError: (error: unknown) => void): Promise<void> {
    const sweep = () => this.#sweep(retention.now() - retention.keepMs).catch(onError);
    this.#sweeper ??= setInterval(() => void sweep(), SWEEP_EVERY_MS).unref();
    return sweep();
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    clearInterval(this.#sweeper);
    this.#flush();
    this.#closed = true;
    checkpoint(this.#database);
    this.#database.close();
    this.#folder.release();
  }

  get #open(): Logs {
    if (this.#closed) throw new Error('The store is closed.');
    return this.#logs;
  }

  #write<Result>(work: (logs: Logs) => Result): Result {
    const logs = this.#open;
    try {
      return work(logs);
    } catch (error) {
      this.#failing = true;
      throw error;
    }
  }

  #scheduleFlush(): void {
    const wait = this.#flushedAt + GROUP_COMMIT_MS - performance.now();
    if (wait > 0) setTimeout(() => this.#flush(), Math.round(wait));
    else setImmediate(() => this.#flush());
  }

  #flush(): void {
    const writes = this.#writes;
    if (writes.length === 0) return;
    this.#writes = [];
    this.#flushedAt = performance.now();
    try {
      const stored = this.#write((logs) => logs.append(writes));
      for (const [index, { entry, resolve }] of writes.entries()) {
        if (stored[index] && entry.seq === 1 && this.#size !== null) this.#size++;
        resolve(stored[index] ? 'stored' : 'conflict');
      }
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
  }

  async #sweep(time: number): Promise<void> {
    while (!this.#closed) {
      const expired = this.#write((logs) => logs.expire(time, SWEEP_ROOMS));
      if (expired === null) return;
      for (const room of expired) this.#noteRemoved(room);
      await nextTurn();
    }
  }

  #noteRemoved(room: string): void {
    this.#size = null;
    this.#watchers.get(room)?.head(0);
  }
}
