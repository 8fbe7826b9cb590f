import { dirname } from 'node:path';
import {
  type Appended,
  damagedLog,
  decodeLine,
  type Entry,
  encodeLine,
  type Store,
  type Watcher,
  type Write,
} from '@beetle/runtime';
import { causeOf, codeOf, SetupError } from '../../setup-error.ts';
import { type DatedRooms, Expiry, type Reporter, type Retention, SWEEP_ROOMS } from '../expiry.ts';
import type { Listing, Place } from '../listing.ts';
import { claimDataFolder } from './data-folder.ts';
import { FreeSpace } from './free-space.ts';
import { StorageThread } from './thread.ts';

/** Each request for pages may wait for a sync, so readers take several, up to this many between them. */
const READ_AHEAD_PAGES = 32;

/** A room in use. Its head is kept on this thread, so that asking for it never waits for a sync. */
interface Watched {
  readonly watcher: Watcher;
  head: number | null;
}

/** Logs in an embedded database, for a single server. Only a worker thread touches the database. */
export class SqliteStore implements Store, Listing {
  /** Rejects with a SetupError if the database cannot be used. Other calls need not wait for it. */
  readonly opened: Promise<void>;
  readonly #folder;
  readonly #thread: StorageThread;
  readonly #space: FreeSpace;
  readonly #watched = new Map<string, Watched>();
  readonly #onFault: (error: unknown) => void;
  #expiry: Expiry | undefined;
  #size: number | null = null;
  #appending: Promise<unknown> | null = null;
  #closing: Promise<void> | undefined;
  #isOpen = false;
  #lastRead = 0;
  #readers = 0;

  /**
   * Throws a SetupError if the folder cannot be used. `onFault` hears of each damaged page that is
   * read, and each death of the thread.
   */
  constructor(folder?: string, onFault: (error: unknown) => void = () => {}) {
    this.#onFault = onFault;
    this.#folder = claimDataFolder(folder);
    const path = this.#folder.databasePath;
    this.#thread = new StorageThread(path, (error) => this.#onDeath(error));
    this.#space = new FreeSpace(dirname(path));
    this.opened = this.#open(path);
  }

  async append(writes: readonly Write[]): Promise<Appended[]> {
    const date = this.#expiry?.date();
    const notes = writes.map(
      ({ room, entry }) => `${room} ${Math.floor(date ?? entry.at)} ${encodeLine(entry)}`,
    );
    const appending = this.#thread.call('append', notes.join('\n'));
    this.#appending = appending;
    try {
      const refused = new Set(await appending);
      return writes.map((write, index) => (refused.has(index) ? 'conflict' : this.#stored(write)));
    } finally {
      if (this.#appending === appending) this.#appending = null;
    }
  }

  /** Calls back once the appends under way have ended, and at once if there are none. */
  afterAppends(next: () => void): void {
    if (this.#appending !== null) void this.#appending.then(next, next);
    else next();
  }

  async *read(room: string, seq: number): AsyncGenerator<Entry[]> {
    const id = ++this.#lastRead;
    let [count, done] = [2, false];
    this.#readers++;
    try {
      for (let asked = this.#thread.call('read', id, room, seq, count); ; ) {
        const batch = await this.#reading(asked);
        done = batch.done;
        for (const page of batch.pages) yield page.split('\n').map(decodeLine);
        if (done) return;
        count = Math.min(count * 4, Math.ceil(READ_AHEAD_PAGES / this.#readers));
        asked = this.#thread.call('readOn', id, count);
      }
    } finally {
      this.#readers--;
      // A thread that has gone took its reads with it.
      if (!done) this.#thread.call('endRead', id).catch(() => {});
    }
  }

  checkpoint(room: string): Promise<string | null> {
    return this.#thread.call('checkpoint', room);
  }

  keepCheckpoint(room: string, text: string): Promise<void> {
    return this.#thread.call('keepCheckpoint', room, text);
  }

  async head(room: string): Promise<number> {
    const watched = this.#watched.get(room);
    if (watched && watched.head !== null) return watched.head;
    const head = await this.#reading(this.#thread.call('head', room));
    if (watched) watched.head ??= head;
    return head;
  }

  /** Nobody else writes here, so the only news is that a room has gone, or that the thread has. */
  watch(room: string, watcher: Watcher): () => void {
    const watched = { watcher, head: null };
    this.#watched.set(room, watched);
    // Whoever asks next will hear of a failure.
    this.head(room).catch(() => {});
    return () => this.#watched.get(room) === watched && this.#watched.delete(room);
  }

  async remove(room: string): Promise<void> {
    await this.#thread.call('remove', room);
    this.#removed(room);
    await this.#purge({ wipe: true });
  }

  async size(): Promise<number> {
    this.#size ??= await this.#thread.call('count');
    return this.#size;
  }

  newest(after: Place, count: number): Promise<Place[]> {
    return this.#thread.call('newest', after, count);
  }

  freeBytes(): number | null {
    return this.#space.bytes;
  }

  check(): Promise<void> {
    return this.#thread.call('check');
  }

  /** Deletes the rooms that have had no commit for too long: now, and from time to time after. */
  expireRooms(retention: Retention, reporter?: Reporter): Promise<void> {
    this.#expiry ??= new Expiry(this.#datedRooms(), retention, reporter);
    return this.#expiry.sweep();
  }

  close(): Promise<void> {
    this.#expiry?.stop();
    this.#space.stop();
    this.#watched.clear();
    this.#closing ??= this.#thread.close().then(this.#folder.release);
    return this.#closing;
  }

  async #open(path: string): Promise<void> {
    try {
      await this.#thread.call('ping');
      this.#isOpen = true;
    } catch (error) {
      await this.close();
      const remedy = isDamage(error)
        ? ' Restore a backup, or choose another folder with --data.'
        : '';
      throw new SetupError(`Cannot open ${path}: ${causeOf(error)}.${remedy}`);
    }
  }

  /** It may have stored a write that it never answered, so the heads are asked for afresh. */
  #onDeath(error: Error): void {
    if (!this.#isOpen) return;
    this.#onFault(error);
    this.#size = null;
    for (const [room, watched] of this.#watched) {
      // One that is unknown is not asked for, or a thread that cannot start would be tried for ever.
      if (watched.head === null) continue;
      watched.head = null;
      this.head(room).then(
        (head) => this.#watched.get(room)?.watcher.head(head),
        () => {},
      );
    }
  }

  async #reading<Result>(answer: Promise<Result>): Promise<Result> {
    try {
      return await answer;
    } catch (cause) {
      if (!isDamage(cause)) throw cause;
      this.#onFault(cause);
      throw damagedLog(undefined, { cause });
    }
  }

  #datedRooms(): DatedRooms {
    return {
      readCalendar: () => this.#thread.call('readCalendar'),
      writeCalendar: (calendar) => this.#thread.call('writeCalendar', calendar),
      redate: (time) => this.#thread.call('redate', time),
      expire: async (time) => {
        const expired = await this.#thread.call('expire', time, SWEEP_ROOMS);
        for (const room of expired ?? []) this.#removed(room);
        await this.#purge({ wipe: expired === null });
        return expired?.length ?? null;
      },
    };
  }

  /** Appends go between its slices. What is left if the server stops first goes with its next sweep. */
  async #purge({ wipe }: { wipe: boolean }): Promise<void> {
    for (let more = true; more && !this.#closing; ) more = await this.#thread.call('purge');
    if (wipe && !this.#closing) await this.#thread.call('wipe');
  }

  #stored({ room, entry }: Write): Appended {
    const watched = this.#watched.get(room);
    if (watched) watched.head = entry.seq;
    if (entry.seq === 1 && this.#size !== null) this.#size++;
    return 'stored';
  }

  #removed(room: string): void {
    this.#size = null;
    const watched = this.#watched.get(room);
    if (watched) watched.head = 0;
    watched?.watcher.head(0);
  }
}

const isDamage = (error: unknown): boolean => String(codeOf(error)).startsWith('SQLITE_CORRUPT');
