import { decodeEntry, encodeEntry } from '../format.ts';
import type { Entry } from '../store.ts';
import type { Database, Statement } from './database.ts';

const HEAD = 'SELECT coalesce(max(seq), 0) FROM commits WHERE room = ?1';

const SQL = {
  head: HEAD,
  // The primary key alone would let a gap through, so the head is checked as well.
  append: `INSERT INTO commits SELECT ?1, ?2, ?3, ?4 WHERE ?2 = 1 + (${HEAD})`,
  read: 'SELECT seq, entry FROM commits WHERE room = ? AND seq > ? ORDER BY seq',
  lastAt: 'SELECT at FROM commits WHERE room = ? ORDER BY seq DESC LIMIT 1',
  noteActive: 'INSERT OR REPLACE INTO rooms VALUES (?, ?)',
  quiet: 'SELECT code FROM rooms WHERE active_at <= ? LIMIT ?',
  count: 'SELECT count(*) FROM rooms',
  removeCommits: 'DELETE FROM commits WHERE room = ?',
  removeRoom: 'DELETE FROM rooms WHERE code = ?',
} as const;

/** The queries on the database of logs. Whoever writes through them supplies the transaction. */
export class Tables {
  readonly #sql: Record<keyof typeof SQL, Statement>;

  constructor(database: Database) {
    const prepared = Object.entries(SQL).map(([name, sql]) => [name, database.prepare(sql)]);
    this.#sql = Object.fromEntries(prepared);
  }

  /** False if the entry is not the room's next. */
  append(room: string, entry: Entry): boolean {
    const stored = this.#sql.append.run(room, entry.seq, entry.at, encodeEntry(entry)) === 1;
    if (stored && entry.seq === 1) this.#sql.noteActive.run(room, entry.at);
    return stored;
  }

  read(room: string, seq: number): Entry[] {
    return this.#sql.read.rows<[number, string]>(room, seq).map((row) => decodeEntry(...row));
  }

  head(room: string): number {
    return this.#sql.head.number(room);
  }

  count(): number {
    return this.#sql.count.number();
  }

  remove(room: string): void {
    this.#sql.removeCommits.run(room);
    this.#sql.removeRoom.run(room);
  }

  /** Rooms not known to have had a commit since `time`. */
  quietSince(time: number, limit: number): string[] {
    return this.#sql.quiet.rows<[string]>(time, limit).map(([code]) => code);
  }

  /** Removes a quiet room, unless it turns out to have had a commit since `time`. Says which. */
  expire(room: string, time: number): boolean {
    const at = this.#sql.lastAt.number(room);
    if (at > time) this.#sql.noteActive.run(room, at);
    else this.remove(room);
    return at <= time;
  }
}
