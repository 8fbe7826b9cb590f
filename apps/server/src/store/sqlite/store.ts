import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type Appended,
  damagedLog,
  type Entry,
  type Store,
  type Watcher,
  type Write,
} from '@beetle/runtime';
import { causeOf, codeOf, SetupError } from '../../setup-error.ts';
import { type DatedRooms, Expiry, type Reporter, type Retention, SWEEP_ROOMS } from '../expiry.ts';
import { readCalendar, writeCalendar } from './calendar.ts';
import { CheckpointTable } from './checkpoints.ts';
import { claimDataFolder } from './data-folder.ts';
import { Database } from './database.ts';
import { FreeSpace } from './free-space.ts';
import { Logs } from './logs.ts';
import { foldLog, setUp, touch } from './schema.ts';

/** Each append is a sync to disk, so they are best kept this far apart. Timers run a little late. */
export const GROUP_COMMIT_MS = 4;
const WIPE_RETRY_MS = 500;

/** Logs in an embedded database, for a single server. */
export class SqliteStore implements Store {
  readonly #folder;
  readonly #database: Database;
  readonly #logs: Logs;
  readonly #checkpoints: CheckpointTable;
  readonly #space: FreeSpace;
  readonly #watchers = new Map<string, Watcher>();
  readonly #onDamage: (error: unknown) => void;
  #expiry: Expiry | undefined;
  #wiping: NodeJS.Timeout | undefined;
  #size: number | null = null;
  #failing = false;
  #closed = false;

  /** Throws a SetupError if the folder cannot be used. `onDamage` hears of each damaged page that is read. */
  constructor(folder?: string, onDamage: (error: unknown) => void = () => {}) {
    this.#onDamage = onDamage;
    this.#folder = claimDataFolder(folder);
    const path = this.#folder.databasePath;
    let database: Database | undefined;
    try {
      database = new Database(path);
      setUp(database);
      this.#logs = new Logs(database);
      this.#checkpoints = new CheckpointTable(database);
      this.#database = database;
    } catch (error) {
      database?.close();
      this.#folder.release();
      const remedy = isDamage(error)
        ? ' Restore a backup, or choose another folder with --data.'
        : '';
      throw new SetupError(`Cannot open ${path}: ${causeOf(error)}.${remedy}`);
    }
    this.#space = new FreeSpace(dirname(path));
  }

  async append(writes: readonly Write[]): Promise<Appended[]> {
    const stored = this.#write((logs) => logs.append(writes, this.#expiry?.date()));
    return writes.map(({ entry }, index) => {
      if (stored[index] && entry.seq === 1 && this.#size !== null) this.#size++;
      return stored[index] ? 'stored' : 'conflict';
    });
  }

  async *read(room: string, seq: number): AsyncGenerator<Entry[]> {
    const pages = this.#open.read(room, seq);
    const next = () => this.#read(() => pages.next());
    for (let page = next(); !page.done; page = next()) yield page.value;
  }

  async checkpoint(room: string): Promise<string | null> {
    return this.#read(() => this.#checkpoints.read(room));
  }

  async keepCheckpoint(room: string, text: string): Promise<void> {
    if (this.#open.head(room) > 0) this.#checkpoints.keep(room, text);
  }

  async head(room: string): Promise<number> {
    return this.#read((logs) => logs.head(room));
  }

  /** Nobody else writes here, so the only news is that a room has gone. */
  watch(room: string, watcher: Watcher): () => void {
    this.#watchers.set(room, watcher);
    return () => this.#watchers.get(room) === watcher && this.#watchers.delete(room);
  }

  async remove(room: string): Promise<void> {
    this.#write((logs) => logs.remove(room));
    this.#noteRemoved(room);
    await this.#purge();
    this.#wipe();
  }

  async size(): Promise<number> {
    this.#size ??= this.#open.count();
    return this.#size;
  }

  freeBytes(): number | null {
    return this.#space.bytes;
  }

  /** After a failure, only a write can show that the disk has recovered. */
  async check(): Promise<void> {
    if (this.#failing) this.#write(() => touch(this.#database));
    this.#failing = false;
    await this.head('');
  }

  /** Deletes the rooms that have had no commit for too long: now, and from time to time after. */
  expireRooms(retention: Retention, reporter?: Reporter): Promise<void> {
    this.#expiry ??= new Expiry(this.#datedRooms(), retention, reporter);
    return this.#expiry.sweep();
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#expiry?.stop();
    this.#space.stop();
    clearTimeout(this.#wiping);
    this.#closed = true;
    foldLog(this.#database);
    this.#database.close();
    this.#folder.release();
  }

  get #open(): Logs {
    if (this.#closed) throw new Error('The store is closed.');
    return this.#logs;
  }

  #read<Result>(work: (logs: Logs) => Result): Result {
    try {
      return work(this.#open);
    } catch (cause) {
      if (!isDamage(cause)) throw cause;
      this.#onDamage(cause);
      throw damagedLog(undefined, { cause });
    }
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

  #datedRooms(): DatedRooms {
    return {
      readCalendar: async () => this.#write(() => readCalendar(this.#database)),
      writeCalendar: async (calendar) => this.#write(() => writeCalendar(this.#database, calendar)),
      redate: async (time) => this.#write((logs) => logs.redate(time)),
      expire: async (time) => {
        const expired = this.#write((logs) => logs.expire(time, SWEEP_ROOMS));
        for (const room of expired ?? []) this.#noteRemoved(room);
        await this.#purge();
        if (expired === null) this.#wipe();
        return expired?.length ?? null;
      },
    };
  }

  /** What is left if the server stops first goes with its next sweep. */
  async #purge(): Promise<void> {
    while (!this.#closed && this.#write((logs) => logs.purge())) await nextTurn();
  }

  /** What has been deleted can still be read in the write-ahead log, until that is folded away. */
  #wipe(): void {
    clearTimeout(this.#wiping);
    if (this.#closed || foldLog(this.#database)) return;
    this.#wiping = setTimeout(() => this.#wipe(), WIPE_RETRY_MS).unref();
  }

  #noteRemoved(room: string): void {
    this.#size = null;
    this.#watchers.get(room)?.head(0);
  }
}

const isDamage = (error: unknown): boolean => String(codeOf(error)).startsWith('SQLITE_CORRUPT');
