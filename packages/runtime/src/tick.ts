import type { Services } from './services.ts';

/** How long a busy server gathers commands. Waking for each one costs more than deciding it. */
export const TICK_MS = 33;
/** A server is busy while this many rooms ask for something within a window. */
export const BUSY_ROOMS = 40;
const WINDOW_MS = 250;

/** Chooses when a pass runs: at once on a quiet server, and on a tick when it is busy. */
export class Tick {
  readonly #services: Services;
  readonly #pass: () => void;
  /** The rooms that have asked in this window, and how many did in the last. */
  readonly #rooms = new Set<string>();
  #roomsBefore = 0;
  #windowEnds = 0;
  #waiting = 0;
  #passedAt = 0;
  #cancel: (() => void) | undefined;

  constructor(services: Services, pass: () => void) {
    this.#services = services;
    this.#pass = pass;
  }

  /** Call once for each room that joins the next pass. */
  ask(room: string): void {
    this.#rooms.add(room);
    if (++this.#waiting === 1) this.#begin();
    // With half of the rooms held up, waiting would gather little more and leave the server idle.
    else if (this.#cancel && this.#waiting * 2 >= this.#roomsBefore) {
      this.#cancel();
      this.#schedule();
    }
  }

  #begin(): void {
    const now = this.#services.uptime();
    if (now >= this.#windowEnds) {
      this.#roomsBefore = now < this.#windowEnds + WINDOW_MS ? this.#rooms.size : 0;
      this.#rooms.clear();
      this.#windowEnds = now + WINDOW_MS;
    }
    const wait = this.#roomsBefore >= BUSY_ROOMS ? this.#passedAt + TICK_MS - now : 0;
    if (wait < 1) this.#schedule();
    else this.#cancel = this.#services.setTimer(() => this.#schedule(), Math.floor(wait));
  }

  #schedule(): void {
    this.#cancel = undefined;
    this.#services.schedulePass(() => {
      this.#waiting = 0;
      this.#passedAt = this.#services.uptime();
      this.#pass();
    });
  }
}
