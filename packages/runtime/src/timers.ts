import { CLOCK, kindOf } from '@beetle/engine';
import type { Payer, Request } from './draft.ts';
import { isFull, type RoomParts } from './room-parts.ts';

/** A roll that was refused with nothing changed, as when the write failed, is not tried again sooner. */
const RETRY_MS = 250;

/** Sends the commands that a room's clock owes, with one timer for the earliest, while anyone is connected here. */
export class RoomTimers {
  /** The address of the last host to connect, or else of whoever came first. */
  payer: Payer = { address: '' };
  readonly #parts: RoomParts;
  readonly #submit: (request: Request) => void;
  #cancel: (() => void) | undefined;
  #at: number | null = null;
  #restUntil = 0;

  constructor(parts: RoomParts, submit: (request: Request) => void) {
    this.#parts = parts;
    this.#submit = submit;
  }

  get running(): boolean {
    return this.#at !== null;
  }

  /** Call when the room has changed, or who is in it has. */
  update(): void {
    const { clock, services } = this.#parts;
    const times = this.#due().map(({ at }) => at);
    const at = times.length > 0 ? Math.max(Math.min(...times), this.#restUntil) : null;
    if (at === this.#at) return;
    this.#cancel?.();
    this.#at = at;
    if (at === null) return;
    this.#cancel = services.setTimer(() => this.#ring(), Math.max(0, at - clock.now()));
  }

  /** Call when the room's time has jumped, so that the timer is set for the wrong moment. */
  restart(): void {
    this.#cancel?.();
    this.#at = null;
    this.#restUntil = 0;
    this.update();
  }

  #due() {
    const { ledger, presence } = this.#parts;
    const idle = presence.connections === 0 || isFull(this.#parts);
    const { state } = ledger.room;
    return idle ? [] : (kindOf(state).timers?.(state, presence.attendance) ?? []);
  }

  #ring(): void {
    const { ledger, clock } = this.#parts;
    this.#at = null;
    const [now, { seq }] = [clock.now(), ledger];
    const reply = () => {
      if (ledger.seq === seq) this.#restUntil = clock.now() + RETRY_MS;
    };
    const overdue = this.#due().filter(({ at }) => at <= now);
    for (const { command } of overdue.sort((a, b) => a.at - b.at)) {
      this.#submit({ command, actor: CLOCK, payer: this.payer, reply });
    }
    if (overdue.length === 0) this.update();
  }
}
