/** More than any game's rolls, and than all else that a real room ever asks. */
const GENERATION = 10_000;

export type SavedIds = readonly [older: readonly string[], newer: readonly string[]];

/** The ids of a room's latest commands, in two generations, so that a long log weighs no more. */
export class RecentIds {
  #older: Set<string>;
  #newer: Set<string>;

  constructor([older, newer]: SavedIds) {
    this.#older = new Set(older);
    this.#newer = new Set(newer);
  }

  get saved(): SavedIds {
    return [[...this.#older], [...this.#newer]];
  }

  has(id: string): boolean {
    return this.#newer.has(id) || this.#older.has(id);
  }

  add(id: string): void {
    if (this.#newer.size >= GENERATION) this.age();
    this.#newer.add(id);
  }

  /** Forgets the older generation, and begins a new one. */
  age(): void {
    this.#older = this.#newer;
    this.#newer = new Set();
  }
}
