import type { Presence } from '@beetle/protocol';

const PRESENCE_MS = 300;

/** Announces presence a moment after it changes, so a crowd arriving costs a few messages. */
export class Herald {
  readonly #look: () => Presence;
  readonly #announce: (presence: Presence) => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(look: () => Presence, announce: (presence: Presence) => void) {
    this.#look = look;
    this.#announce = announce;
  }

  changed(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#announce(this.#look());
    }, PRESENCE_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
