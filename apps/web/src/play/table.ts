import type { View } from '@beetle/client';
import {
  afterDrawing,
  awaitedSince,
  type BaseState,
  countOf,
  type Game,
  type Holdings,
  isRolling,
  type Miss,
  missOf,
  type Player,
  type PlayState,
  playerOf,
  type RecentRoll,
  type RuleSet,
  readyAt,
  rulesOf,
  type SeatId,
  STALLED_MS,
  seatOf,
  type Table,
  type TableState,
} from '@beetle/engine';
import { isAway, rollsByHand } from '../room/seats.ts';

/** How long a turn lasts before a host is offered it. */
const SLOW_MS = 15_000;

/** The player that a device shows large: whichever of its seats has the turn, or has it next. */
export function ownPlayer({ players, turn }: Table, you: Holdings): Player | undefined {
  const now = Math.max(
    0,
    players.findIndex(({ seat }) => seat === turn),
  );
  const upcoming = [...players.slice(now), ...players.slice(0, now)];
  const own = upcoming.filter(({ seat }) => you.seats.includes(seat));
  return own.find(isRolling) ?? own[0];
}

export interface ToldRoll extends RecentRoll {
  readonly miss: Miss | null;
  readonly rules: RuleSet;
}

/** Differs from roll to roll, even when the face does not. */
export const keyOfRoll = ({ seat, n }: RecentRoll): string => `${seat}.${n}`;

/** A recent roll, with the reason if it added nothing: judged by the beetle as it was then. */
export function explainRoll(game: Game & Table, roll: RecentRoll): ToldRoll {
  const parts = { ...playerOf(game, roll.seat)?.parts };
  for (const { seat, n, part } of game.recent) {
    if (part && seat === roll.seat && n > roll.n) parts[part] = countOf(parts, part) - 1;
  }
  const rules = rulesOf(game);
  const miss = roll.part === null ? missOf(rules, parts, roll.face) : null;
  return { ...roll, miss, rules };
}

/** Whether "you" can only mean this seat. A device that holds several needs names instead. */
export const isOnlySeat = ({ seats }: Holdings, seat: SeatId): boolean =>
  seats.length === 1 && seats[0] === seat;

/** Whether the server rolls for a seat without waiting for it. */
export const isRolledFor = (state: PlayState, seat: SeatId): boolean =>
  seatOf(state, seat)?.auto === true || state.dozing.includes(seat);

/** Whether the device goes from hand to hand, because several people still roll on it. */
export const isShared = (state: BaseState, table: Table, you: Holdings): boolean =>
  table.players.filter((each) => isRolling(each) && rollsByHand(state, you, each.seat)).length > 1;

/** From when a host is offered a table's turn: at once for someone who is away. Infinity for never. */
export function stalledAt(view: View, state: PlayState, table: Table): number {
  const player = table.turn !== null && playerOf(table, table.turn);
  if (!view.you.host || state.paused || !player) return Infinity;
  if (isRolledFor(state, player.seat)) return Infinity;
  const ready = readyAt(player, state.settings.pace);
  if (isAway(view, state, player.seat)) return ready;
  return afterDrawing(state, player.seat, Math.max(table.since, view.awakeSince, ready)) + SLOW_MS;
}

/** From when a player may put whoever has a table's turn on auto-roll. Null for never. */
export function overdueAt(
  { you, awakeSince }: View,
  state: PlayState,
  table: Table,
): number | null {
  const since = awaitedSince(state, table, awakeSince);
  if (since === null || table.turn === null || isRolledFor(state, table.turn)) return null;
  return you.seats.length === 0 || you.seats.includes(table.turn) ? null : since + STALLED_MS;
}

export const isAtTable = (state: PlayState): state is TableState => state.kind === 'table';
