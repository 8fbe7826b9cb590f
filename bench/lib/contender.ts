import type { Subject } from './subject.ts';

export const PLAYERS = 4;

/** Four connected players who roll in turn, game after game. */
export interface Table {
  roll(): void;
  /** Adds a spectator, who reports how many rolls each message brought. */
  watch(onRolls: (count: number) => void): Promise<void>;
  close(): void;
}

/** `onRoll` is called each time that one of the players hears of a roll. They spread over `bases`. */
type OpenTable = (bases: readonly string[], onRoll: () => void) => Promise<Table>;

/** A server, with its own stock client. */
export interface Contender {
  readonly name: string;
  start(data: string): Promise<Subject[]>;
  readonly openTable: OpenTable;
}
