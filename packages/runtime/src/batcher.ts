import type { Services } from './services.ts';
import type { Appended, Write } from './store/store.ts';
import { Tick } from './tick.ts';

/** How long a pass may decide, or send, before the sockets are served. */
export const SLICE_MS = 10;

/** One room's share in a pass. */
export interface Writer {
  /** About how many milliseconds it will take. The lightest go first. */
  weight(): number;
  /** Decides what is waiting. Null if that leaves nothing to store. */
  propose(): Write | null;
  written(result: Appended): void;
  /** The store failed, or one of the other two threw. This one must not. */
  failed(error: unknown): void;
}

/**
 * Does the work of all rooms in passes: each decides, one call stores, and then each sends. A pass
 * waits neither for a room that is reading nor for an earlier pass, whose rooms sit this one out.
 */
export class Batcher {
  readonly #services: Services;
  readonly #tick: Tick;
  readonly #waiting: Writer[] = [];
  #isContinuing = false;

  constructor(services: Services) {
    this.#services = services;
    this.#tick = new Tick(services, () => void this.#pass());
  }

  /** Gives a writer a share in the next pass. */
  add(room: string, writer: Writer): void {
    this.#waiting.push(writer);
    this.#tick.ask(room);
  }

  /** Stores an entry that needs no deciding with the next pass. */
  append(write: Write): Promise<Appended> {
    return new Promise((written, failed) =>
      this.add(write.room, { weight: () => 0, propose: () => write, written, failed }),
    );
  }

  async #pass(): Promise<void> {
    const writers: Writer[] = [];
    const writes: Write[] = [];
    for (const writer of this.#slice()) {
      const write = guarded(writer, () => writer.propose());
      if (!write) continue;
      writers.push(writer);
      writes.push(write);
    }
    try {
      const results = writes.length > 0 ? await this.#services.store.append(writes) : [];
      const { uptime, setTimer } = this.#services;
      let until = uptime() + SLICE_MS;
      for (const [index, writer] of writers.entries()) {
        if (uptime() >= until) {
          await new Promise<void>((resume) => setTimer(resume, 0));
          until = uptime() + SLICE_MS;
        }
        guarded(writer, () => writer.written(results[index] ?? 'conflict'));
      }
    } catch (error) {
      for (const writer of writers) writer.failed(error);
    }
  }

  /** The writer that has waited longest, and then the lightest, until time is up. Another pass has the rest. */
  *#slice(): Generator<Writer> {
    const until = this.#services.uptime() + SLICE_MS;
    const waiting = this.#waiting.splice(0);
    const order = [...waiting.slice(0, 1), ...waiting.slice(1).sort(byWeight)];
    for (const [index, writer] of order.entries()) {
      if (index > 1 && this.#services.uptime() >= until) {
        const rest = new Set(order.slice(index));
        this.#waiting.unshift(...waiting.filter((each) => rest.has(each)));
        return this.#continue();
      }
      yield writer;
    }
  }

  #continue(): void {
    if (this.#isContinuing) return;
    this.#isContinuing = true;
    this.#services.schedulePass(() => {
      this.#isContinuing = false;
      void this.#pass();
    });
  }
}

/** Rooms within a millisecond of each other keep their order. */
const byWeight = (a: Writer, b: Writer): number => Math.floor(a.weight()) - Math.floor(b.weight());

/** Keeps one room's fault from the others. */
function guarded<Result>(writer: Writer, work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    writer.failed(error);
    return null;
  }
}
