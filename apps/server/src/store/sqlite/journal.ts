import { inPages } from '@beetle/runtime/store';
import type { Database } from './database.ts';

/** A second or two of a busy server: a bound on memory, and on the pause while it is filed. */
export const JOURNAL_BYTES = 512 * 1024;

/** Consecutive entries of one room, each as a line. `seq` is the last one's, and `at` its date. */
interface Run {
  seq: number;
  at: number;
  readonly lines: string[];
}

export interface Note {
  readonly room: string;
  readonly seq: number;
  readonly at: number;
  readonly line: string;
}

/** More than a journal of ordinary play has ever held, so that starting needs no room on the disk. */
const LOADED_BYTES = 4 * 2 ** 20;

const NOTE = /^(\S+) (-?\d+) ((\d+) .*)$/s;

/** Reads `ROOM AT SEQ JSON`. Null if it is damaged. */
export function parseNote(text: string): Note | null {
  const [, room, at, line, seq] = NOTE.exec(text) ?? [];
  return room && line ? { room, seq: Number(seq), at: Number(at), line } : null;
}

/**
 * The newest entries of all rooms, on disk in the order they came and in memory by room. Filing each
 * entry under its room at once would write a page for every room in every transaction.
 */
export class Journal {
  readonly #database: Database;
  readonly #sql;
  readonly #runs = new Map<string, Run>();
  #bytes = 0;

  constructor(database: Database) {
    this.#database = database;
    this.#sql = database.prepareAll({
      insert: 'INSERT INTO journal (notes) VALUES (?)',
      next: 'SELECT id, CAST(notes AS BLOB) FROM journal WHERE id > ? ORDER BY id LIMIT 1',
      clear: 'DELETE FROM journal WHERE id <= ?',
      file: 'INSERT INTO runs (room, seq, at, lines) VALUES (?, ?, ?, ?)',
      addRoom: 'INSERT OR REPLACE INTO rooms VALUES (?, ?)',
      dateRoom: 'UPDATE rooms SET active_at = ? WHERE code = ? AND active_at >= 0',
    });
    this.#load();
  }

  get runs(): ReadonlyMap<string, Readonly<Run>> {
    return this.#runs;
  }

  /** How many rooms are nowhere else yet. */
  get newRooms(): number {
    return [...this.#runs.values()].filter(isFirst).length;
  }

  /** One statement, and so one transaction and one sync, however many notes there are. */
  add(notes: readonly Note[]): void {
    if (this.#bytes >= JOURNAL_BYTES) this.file();
    this.#sql.insert.run(notes.map(({ room, at, line }) => `${room} ${at} ${line}`).join('\n'));
    for (const note of notes) this.#remember(note);
  }

  /** Moves the entries under their rooms. `lastRow` is as far as they have been loaded. */
  file(lastRow = Number.MAX_SAFE_INTEGER): void {
    if (this.#runs.size === 0) return;
    this.#database.transaction(() => {
      for (const [room, run] of this.#runs) this.#fileRun(room, run);
      this.#sql.clear.run(lastRow);
    });
    this.#runs.clear();
    this.#bytes = 0;
  }

  #fileRun(room: string, run: Run): void {
    for (const lines of inPages(run.lines)) {
      const seq = Number.parseInt(lines.at(-1) ?? '', 10);
      this.#sql.file.run(room, seq, run.at, lines.join('\n'));
    }
    if (isFirst(run)) this.#sql.addRoom.run(room, run.at);
    else this.#sql.dateRoom.run(run.at, room);
  }

  /** Version 1.0.0 set no bound on its bytes, so it may have to be filed as it is read. */
  #load(): void {
    const rowAfter = (id: number) => this.#sql.next.rows<[number, Buffer]>(id)[0];
    for (let row = rowAfter(0); row; row = rowAfter(row[0])) {
      for (const note of String(row[1]).split('\n').map(parseNote)) {
        // A line that is damaged leaves a gap in its own room's log, and no other.
        if (note) this.#remember(note);
      }
      if (this.#bytes >= LOADED_BYTES) this.file(row[0]);
    }
  }

  #remember({ room, seq, at, line }: Note): void {
    const run = this.#runs.get(room) ?? { seq, at, lines: [] };
    if (run.lines.push(line) === 1) this.#runs.set(room, run);
    run.seq = seq;
    run.at = at;
    this.#bytes += line.length;
  }
}

const isFirst = ({ lines }: Run): boolean => lines[0]?.startsWith('1 ') ?? false;
