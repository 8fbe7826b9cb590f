import type { SeatId } from './lobby.ts';

export interface Join {
  readonly type: 'join';
  readonly name: string;
  readonly nonce?: string | undefined;
}

export interface Start {
  readonly type: 'start';
  /** The game meant, so that a late request cannot start a later one. */
  readonly game?: number | undefined;
}

export interface Roll {
  readonly type: 'roll';
  readonly seat: SeatId;
  readonly game: number;
  /** How many rolls the seat has made in this game. */
  readonly n: number;
}

/** What someone wants to happen. A command never names an outcome. */
export type Command = Join | Start | Roll;
