import type { View } from '@beetle/client';
import { asSeenBy, type Holdings, type TableGame, type TableState } from '@beetle/engine';
import type { Moment } from '../../play/commentary/news.ts';
import { rollsByHand } from '../../room/seats.ts';

/** A table's game. Where everyone rolls together, the turn is this device's if it has anyone yet to roll. */
export const gameFor = (state: TableState, you: Holdings): TableGame | null =>
  state.game &&
  asSeenBy(
    state.game,
    you.seats.filter((seat) => rollsByHand(state, you, seat)),
  );

export function onlyTable({ state, you }: View): Moment | null {
  const game = state?.kind === 'table' && gameFor(state, you);
  return game ? { state, game } : null;
}
