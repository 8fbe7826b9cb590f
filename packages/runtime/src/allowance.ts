const SWEEP_MS = 10_000;
/** Fractions of a command do not add up exactly. */
const ROUNDING = 1e-6;

/** Shares of something that comes back at a steady rate. It is asked on every roll, so it is not async. */
export class Allowance {
  readonly burst: number;
  readonly #msEach: number;
  /** By key, when its share will be whole again. One that is whole needs no record. */
  readonly #wholeAt = new Map<string, number>();
  #sweepAt = 0;

  constructor(perSecond: number, burst: number) {
    this.#msEach = 1000 / perSecond;
    this.burst = burst;
  }

  /** What a key's share holds: less than nothing if it is in debt. */
  left(key: string, now: number): number {
    return this.burst - Math.max(0, (this.#wholeAt.get(key) ?? now) - now) / this.#msEach;
  }

  /** Takes an amount from a key's share, if it has that much. */
  take(key: string, amount: number, now: number): boolean {
    if (amount > this.left(key, now) + ROUNDING) return false;
    this.spend(key, amount, now);
    return true;
  }

  /** Takes an amount, even if that leaves a debt. */
  spend(key: string, amount: number, now: number): void {
    if (now >= this.#sweepAt) this.#sweep(now);
    this.#wholeAt.set(key, Math.max(now, this.#wholeAt.get(key) ?? now) + amount * this.#msEach);
  }

  #sweep(now: number): void {
    this.#sweepAt = now + SWEEP_MS;
    for (const [key, wholeAt] of this.#wholeAt) if (wholeAt <= now) this.#wholeAt.delete(key);
  }
}
