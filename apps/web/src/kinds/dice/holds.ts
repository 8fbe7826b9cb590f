import type { DiceState, Throw } from '@beetle/engine';
import { useState } from 'preact/hooks';
import type { RoomSession } from '../../room/session.ts';

/** The holds of someone who may change them. */
export interface Holds {
  /** Whether the last tap was on the only free die. */
  readonly refused: boolean;
  toggle(index: number): void;
}

/** The indexes that are held once these dice have been held or let go. */
export const withHold = (held: readonly number[], dice: readonly number[], on: boolean): number[] =>
  [...held.filter((index) => !dice.includes(index)), ...(on ? dice : [])].sort((a, b) => a - b);

/** A table's holds, with this device's changes that are still on their way. */
export const heldAt = ({ view }: RoomSession, { held, throws }: DiceState): readonly number[] =>
  view.pending
    .filter((command) => command.type === 'hold')
    .filter(({ n }) => n === throws)
    .reduce((sofar, { dice, on }) => withHold(sofar, dice, on), held);

/** Turns a tap on a die into a change of the holds, unless it would take the last free die, and may not. */
export function useHolds(
  last: Throw | undefined,
  held: readonly number[],
  change: (index: number, on: boolean) => void,
  mayHoldAll = false,
): Holds {
  const moment = [last?.n, held].join();
  const [refusedAt, refuse] = useState<string | null>(null);
  const free = mayHoldAll ? Number.POSITIVE_INFINITY : (last?.faces.length ?? 0) - held.length;

  function toggle(index: number) {
    const on = !held.includes(index);
    const lastFree = on && free === 1;
    refuse(lastFree ? moment : null);
    if (!lastFree) change(index, on);
  }

  // Two people can take the last two dice at the same moment.
  return { refused: refusedAt === moment || free === 0, toggle };
}
