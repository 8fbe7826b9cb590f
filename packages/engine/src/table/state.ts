import type { RulesName } from '../beetle/rules.ts';
import type { Lobby, SeatId } from '../room/lobby.ts';
import type { Table } from './turns.ts';

export interface TableSettings {
  readonly rules: RulesName;
  /** The least time between one seat's rolls, in milliseconds. */
  readonly pace: number;
}

export interface Winner {
  readonly seat: SeatId;
  readonly turns: number;
}

export interface TableGame extends Table {
  /** Counted from 1. */
  readonly number: number;
  readonly rules: RulesName;
  /** How many nonces the room had when the game started: the ones its dice use. */
  readonly nonceCount: number;
  readonly winner: Winner | null;
}

/** A room of the kind `table`: one die, one turn order. */
export interface TableState extends Lobby {
  readonly kind: 'table';
  readonly settings: TableSettings;
  /** The game under way, or the last one played. */
  readonly game: TableGame | null;
}
