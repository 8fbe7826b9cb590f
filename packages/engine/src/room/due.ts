import { deadlineAt } from '../table/deadline.ts';
import { playerOf, type Table } from '../table/turns.ts';
import type { Turn } from './commands.ts';
import type { RoomState } from './evolve.ts';

/** A roll that the server will make at the time `at`, unless the seat makes it first. */
export interface Due extends Turn {
  readonly at: number;
}

/** The tables of the game under way or last played. */
export function tablesIn(state: RoomState): readonly Table[] {
  if (state.kind === 'dice' || !state.game) return [];
  return state.kind === 'drive' ? state.game.tables : [state.game];
}

/** Every roll that the server has undertaken to make. `awakeSince` is when the room last filled. */
export function due(state: RoomState, awakeSince: number): Due[] {
  if (state.kind === 'dice' || !state.game) return [];
  const game = state.game.number;
  return tablesIn(state).flatMap((table) => {
    const at = deadlineAt(state, table, awakeSince);
    const player = at !== null && table.turn !== null && playerOf(table, table.turn);
    return player ? [{ at, seat: player.seat, game, n: player.rolls }] : [];
  });
}
