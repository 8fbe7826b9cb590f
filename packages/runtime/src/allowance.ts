/** Enough for a whole game played by a script, or an outbox emptied after a reconnect. */
export const COMMAND_BURST = 80;
const COMMANDS_PER_SECOND = 20;

/** About ten times what a full drive writes, rolls and all. */
const BYTES_PER_SECOND = 64 * 1024;
export const BYTE_BURST = 256 * 1024;

const SWEEP_MS = 10_000;
/** Fractions of a command do not add up exactly. */
const ROUNDING_MS = 1e-6;

/** Shares of something that comes back at a steady rate. It is asked on every roll, so it is not async. */
export class Allowance {
  readonly #msEach: number;
  readonly #burstMs: number;
  /** By key, when its share will be whole again. One that is whole needs no record. */
  readonly #wholeAt = new Map<string, number>();
  #sweepAt = 0;

  constructor(perSecond: number, burst: number) {
    this.#msEach = 1000 / perSecond;
    this.#burstMs = burst * this.#msEach;
  }

  /** Takes an amount from a key's share, if it has that much. */
  take(key: string, amount: number, now: number): boolean {
    if (now >= this.#sweepAt) this.#sweep(now);
    const wholeAt = Math.max(now, this.#wholeAt.get(key) ?? now) + amount * this.#msEach;
    if (wholeAt - now > this.#burstMs + ROUNDING_MS) return false;
    this.#wholeAt.set(key, wholeAt);
    return true;
  }

  #sweep(now: number): void {
    this.#sweepAt = now + SWEEP_MS;
    for (const [key, wholeAt] of this.#wholeAt) if (wholeAt <= now) this.#wholeAt.delete(key);
  }
}

/** They outlast connections and rooms in memory, so that coming back refills nothing. */
export class Allowances {
  /** For each token in each room. */
  readonly commands = new Allowance(COMMANDS_PER_SECOND, COMMAND_BURST);
  /** For what is stored besides rolls. A room's hosts have one share, and everyone else another. */
  readonly bytes = new Allowance(BYTES_PER_SECOND, BYTE_BURST);
}
