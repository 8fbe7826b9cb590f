import type { SeatId } from '../lobby/seat.ts';
import type { DriveSettings } from '../lobby/settings.ts';
import type { Game, PlayState, Winner } from '../table/state.ts';
import { playerOf, type Table } from '../table/turns.ts';

/** Who sits at each table, in order of play. Table 1 is at index 0. */
export type Seating = readonly (readonly SeatId[])[];

export interface DriveGame extends Game {
  readonly tables: readonly Table[];
}

export interface DriveResult {
  readonly winner: Winner | null;
  /** Parts drawn, for everyone who played. */
  readonly scores: Readonly<Record<SeatId, number>>;
}

/** A room of the kind `drive`: many tables at once, over several games. */
export interface DriveState extends PlayState {
  readonly kind: 'drive';
  readonly settings: DriveSettings;
  readonly game: DriveGame | null;
  /** One for each game that has ended. */
  readonly results: readonly DriveResult[];
  /** Where people were last told to sit. `nextSeating` allows for those who have come or gone since. */
  readonly plan: Seating;
}

/** The index of a seat's table, or -1 if it is not in the game. */
export const tableIndexOf = ({ tables }: DriveGame, seat: SeatId): number =>
  tables.findIndex((table) => playerOf(table, seat));

/** Whether the last game has been played, unless the host adds another. */
export const isOver = ({ phase, results, settings }: DriveState): boolean =>
  phase === 'finished' && results.length >= settings.games;
