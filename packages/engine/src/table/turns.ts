import { type Parts, withPart } from '../beetle/parts.ts';
import type { Part } from '../beetle/rules.ts';
import type { Face } from '../dice/face.ts';
import type { Rolled } from '../room/events.ts';
import type { SeatId } from '../room/lobby.ts';

const RECENT_ROLLS = 8;

/** A seat's share in one game. */
export interface Player {
  readonly seat: SeatId;
  readonly parts: Parts;
  readonly rolls: number;
  /** When the seat last rolled, by the server's clock. */
  readonly rolledAt: number | null;
}

export interface RecentRoll {
  readonly seat: SeatId;
  /** With the seat, this tells two equal rolls apart. */
  readonly n: number;
  readonly face: Face;
  readonly part: Part | null;
}

/** People who take turns with one die. */
export interface Table {
  /** In order of play. */
  readonly players: readonly Player[];
  /** Null once play is over. */
  readonly turn: SeatId | null;
  /** The last few rolls, newest first. */
  readonly recent: readonly RecentRoll[];
}

export const layTable = (order: readonly SeatId[]): Table => ({
  players: order.map((seat) => ({ seat, parts: {}, rolls: 0, rolledAt: null })),
  turn: order[0] ?? null,
  recent: [],
});

export const playerOf = (table: Table, seat: SeatId): Player | undefined =>
  table.players.find((player) => player.seat === seat);

/** The earliest time at which a player may roll, given the least time between their rolls. */
export const readyAt = ({ rolledAt }: Player, pace: number): number =>
  rolledAt === null || pace === 0 ? 0 : rolledAt + pace;

/** Draws the part, if any, and passes the die on. */
export function afterRoll<T extends Table>(table: T, { seat, face, part }: Rolled, at: number): T {
  const index = table.players.findIndex((player) => player.seat === seat);
  const player = table.players[index];
  if (!player) return table;
  const players = [...table.players];
  const parts = part === null ? player.parts : withPart(player.parts, part);
  players[index] = { ...player, parts, rolls: player.rolls + 1, rolledAt: at };
  return {
    ...table,
    players,
    turn: players[(index + 1) % players.length]?.seat ?? null,
    recent: [{ seat, n: player.rolls, face, part }, ...table.recent.slice(0, RECENT_ROLLS - 1)],
  };
}
