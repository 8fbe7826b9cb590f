import { inPages } from '@beetle/runtime/store';
import { newestFirst, type Place } from '../listing.ts';
import type { Database } from './database.ts';
import { Journal, type Note, parseNote } from './journal.ts';

/** The date of a room that is being deleted. It is gone at once, and its runs follow in slices. */
const DOOMED = -1;
/** Deleted pages are overwritten, so a slice costs as much as writing this. */
const PURGE_BYTES = 512 * 1024;
const PURGE_RUNS = 256;
const NEWLINE = 10;

const SQL = {
  head: 'SELECT coalesce(max(seq), 0) FROM runs WHERE room = ?',
  next: 'SELECT seq, CAST(lines AS BLOB) FROM runs WHERE room = ? AND seq > ? ORDER BY seq LIMIT 1',
  lastAt: 'SELECT at FROM runs WHERE room = ? ORDER BY seq DESC LIMIT 1',
  noteActive: 'INSERT OR REPLACE INTO rooms VALUES (?, ?)',
  quiet: 'SELECT CAST(code AS BLOB) FROM rooms WHERE active_at BETWEEN 0 AND ? LIMIT ?',
  redateRuns: `UPDATE runs SET at = ?
    WHERE room IN (SELECT code FROM rooms WHERE active_at > ?) AND at > ?`,
  redateRooms: 'UPDATE rooms SET active_at = ? WHERE active_at > ?',
  // As a real, since node:sqlite refuses a whole number that a damaged row has made too large.
  newest: `SELECT CAST(active_at AS REAL), CAST(code AS BLOB) FROM rooms
    WHERE active_at >= 0 AND (active_at, code) < (?, ?) ORDER BY active_at DESC, code DESC LIMIT ?`,
  count: 'SELECT count(*) FROM rooms',
  doom: `UPDATE rooms SET active_at = ${DOOMED} WHERE code = ?`,
  doomed: `SELECT CAST(code AS BLOB) FROM rooms WHERE active_at = ${DOOMED}`,
  doomedRuns: `SELECT id, octet_length(lines) FROM rooms JOIN runs ON room = code
    WHERE active_at = ${DOOMED} LIMIT ${PURGE_RUNS}`,
  removeRun: 'DELETE FROM runs WHERE id = ?',
  removeDoomed: `DELETE FROM rooms WHERE active_at = ${DOOMED}`,
} as const;

/** Every room's log in one database: the filed runs, then whatever is still in the journal. */
export class Logs {
  readonly #database: Database;
  readonly #sql;
  readonly #journal: Journal;
  readonly #doomed: Set<string>;

  constructor(database: Database) {
    this.#database = database;
    this.#sql = database.prepareAll(SQL);
    this.#journal = new Journal(database);
    this.#doomed = new Set(this.#sql.doomed.texts());
  }

  /**
   * Durably stores each line whose entry is its room's next, and returns the places of the others.
   * Throws if none could be stored.
   */
  append(text: string): number[] {
    const heads = new Map<string, number>();
    const [notes, refused]: [Note[], number[]] = [[], []];
    for (const [index, note] of text.split('\n').map(parseNote).entries()) {
      const head = note && (heads.get(note.room) ?? this.head(note.room));
      if (!note || this.#doomed.has(note.room) || note.seq - 1 !== head) refused.push(index);
      else {
        heads.set(note.room, note.seq);
        notes.push(note);
      }
    }
    if (notes.length > 0) this.#journal.add(notes);
    return refused;
  }

  /** Pages of lines. Anything may be written between one page and the next. */
  read(room: string, after: number): Generator<string[]> {
    return inPages(this.#linesOf(room, after));
  }

  head(room: string): number {
    if (this.#doomed.has(room)) return 0;
    return this.#journal.runs.get(room)?.seq ?? this.#sql.head.number(room);
  }

  count(): number {
    return this.#sql.count.number() - this.#doomed.size + this.#journal.newRooms;
  }

  /** The journal is looked through rather than filed, so that a full disk can still be listed. */
  newest(after: Place, count: number): Place[] {
    const { runs } = this.#journal;
    const filed = this.#sql.newest
      .rows<[date: number, code: Buffer]>(...after, count + runs.size)
      .map(([date, code]): Place => [date, String(code)])
      .filter(([, code]) => !runs.has(code));
    const recent = [...runs]
      .map(([code, { at }]): Place => [at, code])
      .filter((place) => newestFirst(after, place) < 0);
    return [...filed, ...recent].sort(newestFirst).slice(0, count);
  }

  /** The room is gone when this returns, and `purge` then clears it away. */
  remove(room: string): void {
    this.#journal.file();
    if (this.#sql.doom.run(room) > 0) this.#doomed.add(room);
  }

  /** Deletes a slice of what removed rooms have left. False once there is no more. */
  purge(): boolean {
    if (this.#doomed.size === 0) return false;
    const more = this.#database.transaction(() => {
      const runs = this.#sql.doomedRuns.rows<[id: number, bytes: number]>();
      let budget = PURGE_BYTES;
      for (const [id, bytes] of runs) {
        if (budget <= 0) return true;
        if (this.#sql.removeRun.run(id) === 0) throw new Error('The table of runs is damaged.');
        budget -= bytes;
      }
      if (runs.length < PURGE_RUNS) this.#sql.removeDoomed.run();
      return runs.length === PURGE_RUNS;
    });
    if (!more) this.#doomed.clear();
    return more;
  }

  /**
   * Looks at up to `limit` rooms not known to have had a commit since `time`, and removes those that
   * indeed have not. Returns them, or null if there was none to look at.
   */
  expire(time: number, limit: number): string[] | null {
    this.#journal.file();
    const quiet = this.#sql.quiet.texts(time, limit);
    if (quiet.length === 0) return null;
    const expired = this.#database.transaction(() =>
      quiet.filter((room) => {
        const at = this.#sql.lastAt.number(room);
        if (at > time) this.#sql.noteActive.run(room, at);
        else if (this.#sql.doom.run(room) === 0) throw new Error('The table of rooms is damaged.');
        return at <= time;
      }),
    );
    for (const room of expired) this.#doomed.add(room);
    return expired;
  }

  /** Brings the dates that are known to be after `time` back to it. */
  redate(time: number): void {
    this.#journal.file();
    this.#database.transaction(() => {
      this.#sql.redateRuns.run(time, time, time);
      this.#sql.redateRooms.run(time, time);
    });
  }

  *#linesOf(room: string, after: number): Generator<string> {
    // A damaged line has no number, and is passed on so that it is reported.
    const isWanted = (line: string) => !(Number.parseInt(line, 10) <= after);
    for (let seq = after; !this.#doomed.has(room); ) {
      const [run] = this.#sql.next.rows<[seq: number, lines: Buffer]>(room, seq);
      const lines = run ? linesIn(run[1]) : [...(this.#journal.runs.get(room)?.lines ?? [])];
      for (const line of lines) if (isWanted(line)) yield line;
      if (!run) return;
      [seq] = run;
    }
  }
}

/** One at a time, since a run from version 1.0.0 can be larger than the heap. */
function* linesIn(text: Buffer): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf(NEWLINE, start);
    const end = found === -1 ? text.length : found;
    yield text.toString('utf8', start, end);
    start = end + 1;
  }
}
