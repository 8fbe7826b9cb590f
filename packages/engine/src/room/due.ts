import type { Turn } from '../lobby/commands.ts';
import { deadlineAt } from '../table/deadline.ts';
import { playerOf } from '../table/turns.ts';
import { type RoomState, tablesIn } from './state.ts';

/** A roll that the server will make at the time `at`, unless the seat makes it first. */
interface Due extends Turn {
  readonly at: number;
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
