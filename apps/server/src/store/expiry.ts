import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';

const SWEEP_EVERY_MS = 10 * 60 * 1000;
/** Games go on between one such handful of rooms and the next. */
export const SWEEP_ROOMS = 50;

/** The date of a room that was written before the calendar was read. The next sweep gives it one. */
export const UNDATED = Number.MAX_SAFE_INTEGER;
/** Earlier than any room's date. */
const NEVER = -1;

/**
 * A store's own time is `began + ran`, and rooms are dated by it. It moves only while a server runs,
 * since a month switched off looks just like a clock that has jumped.
 */
export interface Calendar {
  /** The clock's one reading. Whatever was stored before it counts as stored then. */
  readonly began: number;
  /** Milliseconds for which servers have run since. */
  readonly ran: number;
}

/** How long a room outlives its last commit, by which clocks. */
export interface Retention {
  /** Infinity keeps every room. */
  readonly keepMs: number;
  readonly now: () => number;
  /** Milliseconds from any start, by a clock that cannot be set. By default, the process's. */
  readonly uptime?: () => number;
}

/** What expiry needs from a store, which keeps a date for each room. */
export interface DatedRooms {
  readCalendar(): Promise<Calendar | null>;
  writeCalendar(calendar: Calendar): Promise<void>;
  /** Deletes a handful of the rooms dated `time` or before, and says how many. Null once none is left. */
  expire(time: number): Promise<number | null>;
  /** Brings dates after `time` back to it. */
  redate(time: number): Promise<void>;
}

/** Where expiry says what it has done, and what has gone wrong. */
export interface Reporter {
  readonly log: Pick<Logger, 'info'>;
  failed(error: unknown): void;
}

/** Deletes the rooms that have had no commit for too long, from time to time until stopped. */
export class Expiry {
  readonly #rooms: DatedRooms;
  readonly #retention: Required<Retention>;
  readonly #reporter: Reporter | undefined;
  readonly #timer = setInterval(() => void this.sweep(), SWEEP_EVERY_MS).unref();
  #began: number | undefined;
  /** The calendar's `ran`, less this process's uptime. */
  #ranBefore = Number.NEGATIVE_INFINITY;
  #stopped = false;

  /** Without a reporter, a sweep that fails rejects. */
  constructor(rooms: DatedRooms, retention: Retention, reporter?: Reporter) {
    this.#rooms = rooms;
    this.#retention = { uptime: () => performance.now(), ...retention };
    this.#reporter = reporter;
  }

  /** The date to give a room that is written now. */
  date(): number {
    return this.#began === undefined ? UNDATED : this.#began + this.#ranBefore + this.#uptime();
  }

  async sweep(): Promise<void> {
    try {
      await this.#sweep();
    } catch (error) {
      if (!this.#reporter) throw error;
      if (!this.#stopped) this.#reporter.failed(error);
    }
  }

  stop(): void {
    this.#stopped = true;
    clearInterval(this.#timer);
  }

  /** Deleting comes before writing, which a Redis that is full refuses. */
  async #sweep(): Promise<void> {
    const { now, keepMs } = this.#retention;
    const { began, ran } = (await this.#rooms.readCalendar()) ?? { began: now(), ran: 0 };
    this.#began = began;
    // Nodes run side by side, so the time is the most that any has counted, and not their sum.
    this.#ranBefore = Math.max(this.#ranBefore, ran - this.#uptime());
    const due = this.date() - keepMs;
    await this.#expire(due < began ? NEVER : due);
    await this.#rooms.redate(this.date());
    await this.#rooms.writeCalendar({ began, ran: this.date() - began });
  }

  #uptime(): number {
    return Math.floor(this.#retention.uptime());
  }

  async #expire(time: number): Promise<void> {
    let rooms = 0;
    try {
      while (!this.#stopped) {
        const expired = await this.#rooms.expire(time);
        if (expired === null) return;
        rooms += expired;
        await nextTurn();
      }
    } finally {
      if (rooms > 0) this.#reporter?.log.info({ rooms }, 'Deleted expired rooms');
    }
  }
}
