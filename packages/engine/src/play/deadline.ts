import type { SeatId } from '../room/messages.ts';
import { type BaseState, seatOf } from '../room/state.ts';
import type { Turn } from './messages.ts';
import { afterDrawing } from './pads.ts';
import { type PlayState, playsBeetle, tablesIn } from './state.ts';
import { isRolling, playerOf, readyAt, type Table } from './table.ts';
import { turnsAt } from './turns.ts';

/** Long enough to see the last roll land. */
export const AUTO_ROLL_MS = 900;

/** After a turn has lasted this long, any player may put its seat on auto-roll. */
export const STALLED_MS = 60_000;

/** When the server will roll for whoever has the turn at a table, or null if it will wait for them. */
export function deadlineAt(state: PlayState, table: Table, awakeSince: number): number | null {
  const from = awaitedSince(state, table, awakeSince);
  if (from === null || table.turn === null) return null;
  const soon = (wait: number) => Math.max(Math.max(table.since, awakeSince) + wait, from);
  const { timer } = state.settings;
  if (seatOf(state, table.turn)?.auto) return soon(autoWaitAt(state, table));
  if (timer === 0) return null;
  return state.dozing.includes(table.turn)
    ? soon(Math.min(timer, autoWaitAt(state, table)))
    : afterDrawing(state, table.turn, from) + patienceOf(state);
}

/** The turns in a round at a full table. */
const FULL_ROUND = 4;
/** The share of the pace that a round of the server's rolls may take. The rest is for its delays. */
const ROUND_SHARE = 0.9;

/** In a race, the server's rolls must go round a full table as often as round a smaller one. */
function autoWaitAt({ game, settings: { pace } }: PlayState, { players }: Table): number {
  if (!game?.race) return AUTO_ROLL_MS;
  if (pace > 0) return Math.min(AUTO_ROLL_MS, (pace * ROUND_SHARE) / FULL_ROUND);
  return (AUTO_ROLL_MS * FULL_ROUND) / players.filter(isRolling).length;
}

/** Since when whoever has the turn at a table could have rolled. Null if nobody can. */
export function awaitedSince(state: PlayState, table: Table, awakeSince: number): number | null {
  if (state.phase !== 'playing' || state.paused || table.turn === null) return null;
  const player = playerOf(table, table.turn);
  return player ? Math.max(table.since, awakeSince, readyAt(player, state.settings.pace)) : null;
}

/** In a race every second of waiting costs a table rolls, so there the pace is part of the timer. */
function patienceOf({ game, settings: { pace, timer } }: PlayState): number {
  return game?.race ? Math.max(timer - pace, Math.min(timer, pace)) : timer;
}

/** A roll that the server will make at the time `at`, unless the seat makes it first. */
interface Due extends Turn {
  readonly at: number;
}

/** Every roll that the server has undertaken to make. `awakeSince` is when the room last filled. */
export function due(state: BaseState, awakeSince: number): Due[] {
  if (!playsBeetle(state) || !state.game) return [];
  const game = state.game.number;
  return tablesIn(state)
    .flatMap(turnsAt)
    .flatMap((table) => {
      const at = deadlineAt(state, table, awakeSince);
      const player = at !== null && table.turn !== null && playerOf(table, table.turn);
      return player ? [{ at, seat: player.seat, game, n: player.rolls }] : [];
    });
}

/** A pause is somebody's decision, so it is given this many times as long as a forgotten turn. */
const PAUSE_FACTOR = 10;

/**
 * When a game will have stood still for `graceMs`, waiting for a host to roll or to resume it.
 * Null if it waits for somebody else, or for nobody.
 */
export function hostOverdueAt(
  state: BaseState,
  hostSeats: readonly SeatId[],
  { awakeSince, graceMs }: Readonly<Record<'awakeSince' | 'graceMs', number>>,
): number | null {
  if (!playsBeetle(state) || state.phase !== 'playing') return null;
  const from = Math.max(awakeSince, state.hostSince);
  if (state.paused) return Math.max(from, state.pausedAt) + graceMs * PAUSE_FACTOR;
  const tables = tablesIn(state)
    .flatMap(turnsAt)
    .filter(({ players }) => players.some(isRolling));
  const awaited =
    tables.length > 0 && tables.every(({ turn }) => turn !== null && hostSeats.includes(turn));
  if (!awaited || due(state, awakeSince).length > 0) return null;
  return Math.max(from, ...tables.map((table) => awaitedSince(state, table, from) ?? 0)) + graceMs;
}
