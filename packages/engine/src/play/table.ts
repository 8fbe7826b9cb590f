import type { SeatId } from '../room/messages.ts';
import { fullSizeOf, type Parts } from '../rules/parts.ts';
import { rulesOf } from '../rules/rules.ts';
import type { Rolled, Started } from './messages.ts';

/** A seat's share in one game. */
export interface Player {
  readonly seat: SeatId;
  readonly parts: Parts;
  readonly rolls: number;
  /** How many of those earned it another, and so did not end a turn. */
  readonly extra?: number;
  /** When the seat last rolled, by the server's clock. */
  readonly rolledAt: number | null;
  /** 1 for the winner, and so on. Null while the beetle is unfinished. */
  readonly place: number | null;
  /** They have left, and the die passes them by until they return. */
  readonly out: boolean;
  /** They roll real dice, so the die passes them by and `parts` says nothing. */
  readonly paper?: true;
  /** The seat whose faces it rolls, if the beetle was begun in another. */
  readonly dice?: SeatId;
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
  /** A roll that gains a part keeps the die. */
  readonly rollAgain?: true;
  /** Where everyone rolls together: who has yet to roll this round, in order. `turn` is the first. */
  readonly waiting?: readonly SeatId[];
  /** There too: how many parts make a beetle whole, and so end its rolling before it is placed. */
  readonly fullSize?: number;
  /** In a view that leaves this table out: it says who sits there, and nothing of their rolls. */
  readonly unseen?: true;
  /** Beetles out of the game, by the seat whose removal put them there, with their old places. */
  readonly aside?: Readonly<Record<SeatId, { readonly player: Player; readonly index: number }>>;
}

export const layTable = (order: readonly SeatId[], started: Started, at: number): Table => ({
  ...(started.rollAgain && { rollAgain: true }),
  ...(started.together && { waiting: order, fullSize: fullSizeOf(rulesOf(started)) }),
  players: order.map((seat) => ({
    seat,
    parts: started.parts,
    rolls: 0,
    rolledAt: null,
    place: null,
    out: false,
    ...(started.paper?.includes(seat) && { paper: true }),
  })),
  turn: order.find((seat) => !started.paper?.includes(seat)) ?? null,
  since: at,
  recent: [],
});

export const playerOf = (table: Table, seat: SeatId): Player | undefined =>
  table.players.find((player) => player.seat === seat);

/** Whether the die still comes round to this player. */
export const isRolling = ({ out, place, paper }: Player): boolean =>
  !out && !paper && place === null;

export const playsOnPaper = ({ out, paper }: Player): boolean => !out && !!paper;

/** The earliest time at which a player may roll, given the least time between their rolls. */
export const readyAt = ({ rolledAt }: Player, pace: number): number =>
  rolledAt === null || pace === 0 ? 0 : rolledAt + pace;

/** The seat that a beetle began in, which names it through any hand-back. */
export const firstSeatOf = ({ seat, dice }: Player): SeatId => dice ?? seat;

const UNPLACED = Number.MAX_SAFE_INTEGER;

/** The winner first, and those who have not finished last. */
export const byPlace = (a: Player, b: Player): number =>
  (a.place ?? UNPLACED) - (b.place ?? UNPLACED);
