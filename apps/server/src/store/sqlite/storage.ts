import type { Calendar } from '../expiry.ts';
import type { Place } from '../listing.ts';
import { Database } from './database.ts';
import { Logs } from './logs.ts';
import { foldLog, setUp, touch } from './schema.ts';

const WIPE_RETRY_MS = 500;

const SQL = {
  checkpoint: 'SELECT CAST(text AS BLOB) FROM checkpoints WHERE room = ?',
  keepCheckpoint: 'INSERT OR REPLACE INTO checkpoints VALUES (?, ?)',
} as const;

/** Some pages of a log, each as lines of text, and whether the log ends with them. */
interface Pages {
  readonly pages: string[];
  readonly done: boolean;
}

interface Cursor {
  readonly pages: Generator<string[]>;
  /** Met while reading ahead. It counts only if the reader goes that far. */
  error?: unknown;
}

/**
 * The database, as the worker thread holds it. Each public method can be called through a
 * `StorageThread`, so it takes and returns plain data, and holds up every write while it runs.
 */
export class Storage {
  readonly #database: Database;
  readonly #logs: Logs;
  readonly #sql;
  readonly #cursors = new Map<number, Cursor>();
  #wiping: NodeJS.Timeout | undefined;
  #failing = false;

  constructor(path: string) {
    this.#database = new Database(path);
    try {
      setUp(this.#database);
      this.#logs = new Logs(this.#database);
      this.#sql = this.#database.prepareAll(SQL);
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  /** Takes lines of `ROOM AT SEQ JSON`, and returns the places of those that were not stored. */
  append(notes: string): number[] {
    return this.#write(() => this.#logs.append(notes));
  }

  /** Begins a read, under a number of the caller's choosing. It must be ended, unless it is done. */
  read(id: number, room: string, after: number, count: number): Pages {
    this.#cursors.set(id, { pages: this.#logs.read(room, after) });
    return this.readOn(id, count);
  }

  readOn(id: number, count: number): Pages {
    const cursor = this.#cursors.get(id);
    if (!cursor) throw new Error('The storage was restarted during a read.');
    if (cursor.error) throw cursor.error;
    const pages: string[] = [];
    try {
      while (pages.length < count) {
        const page = cursor.pages.next();
        if (page.done) return { pages, done: this.endRead(id) };
        pages.push(page.value.join('\n'));
      }
    } catch (error) {
      cursor.error = error;
    }
    return { pages, done: false };
  }

  endRead(id: number): boolean {
    return this.#cursors.delete(id);
  }

  head(room: string): number {
    return this.#logs.head(room);
  }

  count(): number {
    return this.#logs.count();
  }

  newest(after: Place, count: number): Place[] {
    return this.#logs.newest(after, count);
  }

  /** Null if there is none, or it cannot be read: the log will do. */
  checkpoint(room: string): string | null {
    try {
      return this.#sql.checkpoint.texts(room)[0] ?? null;
    } catch {
      return null;
    }
  }

  /** A trigger deletes it with its room. */
  keepCheckpoint(room: string, text: string): void {
    if (this.#logs.head(room) > 0) this.#sql.keepCheckpoint.run(room, text);
  }

  remove(room: string): void {
    this.#write(() => this.#logs.remove(room));
  }

  expire(time: number, limit: number): string[] | null {
    return this.#write(() => this.#logs.expire(time, limit));
  }

  purge(): boolean {
    return this.#write(() => this.#logs.purge());
  }

  /** What has been deleted can still be read in the write-ahead log, until that is folded away. */
  wipe(): void {
    clearTimeout(this.#wiping);
    if (!foldLog(this.#database)) this.#wiping = setTimeout(() => this.wipe(), WIPE_RETRY_MS);
  }

  redate(time: number): void {
    this.#write(() => this.#logs.redate(time));
  }

  readCalendar(): Calendar | null {
    const [row] = this.#write(() =>
      this.#database.prepare('SELECT began, ran FROM calendar').rows<[number, number]>(),
    );
    return row ? { began: row[0], ran: row[1] } : null;
  }

  writeCalendar({ began, ran }: Calendar): void {
    this.#write(() =>
      this.#database.prepare('INSERT OR REPLACE INTO calendar VALUES (1, ?, ?)').run(began, ran),
    );
  }

  /** After a failure, only a write can show that the disk has recovered. */
  check(): void {
    if (this.#failing) touch(this.#database);
    this.#failing = false;
    this.head('');
  }

  /** Answers once the database is open, as every call does. */
  ping(): void {}

  close(): void {
    clearTimeout(this.#wiping);
    foldLog(this.#database);
    this.#database.close();
  }

  #write<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      this.#failing = true;
      throw error;
    }
  }
}
