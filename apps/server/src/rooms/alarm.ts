/** One timer that can be moved, by a clock that may not be the system's. */
export class Alarm {
  readonly #now: () => number;
  readonly #ring: () => void;
  #timer: NodeJS.Timeout | undefined;
  #at: number | null = null;

  constructor(now: () => number, ring: () => void) {
    this.#now = now;
    this.#ring = ring;
  }

  /** Null turns it off. */
  set(at: number | null): void {
    if (at === this.#at) return;
    clearTimeout(this.#timer);
    this.#at = at;
    if (at === null) return;
    this.#timer = setTimeout(
      () => {
        this.#at = null;
        this.#ring();
      },
      Math.max(0, at - this.#now()),
    );
  }
}
