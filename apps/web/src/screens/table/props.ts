import type { Game, PlayState, Table, TableGame, TableState } from '@beetle/engine';

/** Any table in a game, whether the room has one or many. */
export interface TableProps {
  readonly state: PlayState;
  readonly game: Game & Table;
}

/** A room of one table that has a game, under way or finished. */
export interface GameProps {
  readonly state: TableState;
  readonly game: TableGame;
}
