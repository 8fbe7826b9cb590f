import type { SeatId, Throw } from '@beetle/engine';
import { useState } from 'preact/hooks';

export interface Holds {
  /** Indexes of the dice that the next throw will keep. */
  readonly held: readonly number[];
  /** Whether the last tap was on the only free die. */
  readonly refused: boolean;
  toggle(index: number): void;
}

/**
 * The dice that a seat holds. They start from what it kept in the last throw, so they outlast its
 * own throws and a reload, and go with anyone else's throw or a new count.
 */
export function useHolds(last: Throw | undefined, seat: SeatId | undefined): Holds {
  const [edit, setEdit] = useState({ n: -1, held: [] as readonly number[], refused: false });
  const kept = last && last.seat === seat ? last.held : [];
  const { held, refused } = edit.n === last?.n ? edit : { held: kept, refused: false };

  function toggle(index: number) {
    if (!last) return;
    const next = held.includes(index) ? held.filter((other) => other !== index) : [...held, index];
    const all = next.length === last.faces.length;
    setEdit({ n: last.n, held: all ? held : next, refused: all });
  }

  return { held, refused, toggle };
}
