import { seatOf } from '../lobby/state.ts';
import type { PlayState } from './state.ts';
import { playerOf, readyAt, type Table } from './turns.ts';

/** Long enough to see the last roll land, and short enough that four fit in a drive's pace. */
export const AUTO_ROLL_MS = 900;

/** When the server will roll for whoever has the turn at a table, or null if it will wait for them. */
export function deadlineAt(state: PlayState, table: Table, awakeSince: number): number | null {
  if (state.phase !== 'playing' || state.paused || table.turn === null) return null;
  const player = playerOf(table, table.turn);
  if (!player) return null;
  const { pace, timer } = state.settings;
  const [began, ready] = [Math.max(table.since, awakeSince), readyAt(player, pace)];
  if (seatOf(state, player.seat)?.auto) return Math.max(began + AUTO_ROLL_MS, ready);
  return timer > 0 ? Math.max(began, ready) + timer : null;
}
