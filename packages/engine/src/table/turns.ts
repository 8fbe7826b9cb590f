import { type Parts, withPart } from '../beetle/parts.ts';
import type { Rolled, RoomEvent } from '../lobby/events.ts';
import type { SeatId } from '../lobby/seat.ts';

const RECENT_ROLLS = 8;

/** A seat's share in one game. */
export interface Player {
  readonly seat: SeatId;
  readonly parts: Parts;
  readonly rolls: number;
  /** When the seat last rolled, by the server's clock. */
  readonly rolledAt: number | null;
  /** 1 for the winner, and so on. Null while the beetle is unfinished. */
  readonly place: number | null;
  /** They have left, and the die passes them by until they return. */
  readonly out: boolean;
}

/** With the seat, `n` tells two equal rolls apart. */
export type RecentRoll = Omit<Rolled, 'type'> & { readonly n: number };

/** People who take turns with one die. */
export interface Table {
  /** In order of play. */
  readonly players: readonly Player[];
  /** Null once nobody is left to roll. */
  readonly turn: SeatId | null;
  /** When the turn began. */
  readonly since: number;
  /** The last few rolls, newest first. */
  readonly recent: readonly RecentRoll[];
}

export const layTable = (order: readonly SeatId[], parts: Parts, at: number): Table => ({
  players: order.map((seat) => ({
    seat,
    parts,
    rolls: 0,
    rolledAt: null,
    place: null,
    out: false,
  })),
  turn: order[0] ?? null,
  since: at,
  recent: [],
});

export const playerOf = (table: Table, seat: SeatId): Player | undefined =>
  table.players.find((player) => player.seat === seat);

/** Whether the die still comes round to this player. */
export const isRolling = ({ out, place }: Player): boolean => !out && place === null;

/** The earliest time at which a player may roll, given the least time between their rolls. */
export const readyAt = ({ rolledAt }: Player, pace: number): number =>
  rolledAt === null || pace === 0 ? 0 : rolledAt + pace;

/** Applies an event to a table where play is under way. One about another table's seat is ignored. */
export function evolveTurns<T extends Table>(table: T, event: RoomEvent, at: number): T {
  switch (event.type) {
    case 'rolled':
      return afterRoll(table, event, at);
    case 'won':
      return withPlayer(table, event.seat, { place: 1 }, at);
    case 'placed':
      return withPlayer(table, event.seat, { place: event.place }, at);
    case 'left':
      return withPlayer(table, event.seat, { out: true }, at);
    case 'returned':
      return withPlayer(table, event.seat, { out: false }, at);
    case 'removed':
      return withoutPlayer(withPlayer(table, event.seat, { out: true }, at), event.seat);
    case 'auto-set':
      // Otherwise a player who takes the die back would find their timer already spent.
      return table.turn === event.seat ? { ...table, since: at } : table;
    case 'paused':
    case 'configured':
      return { ...table, since: at };
    case 'ended':
      return { ...table, turn: null };
    default:
      return table;
  }
}

/** A removed player leaves no trace on the screen. */
export const withoutPlayer = <T extends Table>(table: T, seat: SeatId): T => ({
  ...table,
  players: table.players.filter((player) => player.seat !== seat),
  recent: table.recent.filter((roll) => roll.seat !== seat),
});

function afterRoll<T extends Table>(table: T, { seat, face, part, by }: Rolled, at: number): T {
  const index = table.players.findIndex((player) => player.seat === seat);
  const player = table.players[index];
  if (!player) return table;
  const players = [...table.players];
  const parts = part === null ? player.parts : withPart(player.parts, part);
  const { place, out } = player;
  players[index] = { seat, parts, rolls: player.rolls + 1, rolledAt: at, place, out };
  const roll = by
    ? { seat, n: player.rolls, face, part, by }
    : { seat, n: player.rolls, face, part };
  const recent = [roll, ...table.recent.slice(0, RECENT_ROLLS - 1)];
  return { ...table, players, turn: nextToRoll(players, index + 1), since: at, recent };
}

/** Changes a player, and moves the die if that leaves it with someone who cannot roll, or nobody. */
function withPlayer<T extends Table>(
  table: T,
  seat: SeatId,
  change: Partial<Player>,
  at: number,
): T {
  if (!playerOf(table, seat)) return table;
  const players = table.players.map((each) => (each.seat === seat ? { ...each, ...change } : each));
  const from = players.findIndex((each) => each.seat === (table.turn ?? seat));
  const turn = nextToRoll(players, from);
  return { ...table, players, turn, since: turn === table.turn ? table.since : at };
}

function nextToRoll(players: readonly Player[], from: number): SeatId | null {
  for (let step = 0; step < players.length; step++) {
    const player = players[(from + step) % players.length];
    if (player && isRolling(player)) return player.seat;
  }
  return null;
}
