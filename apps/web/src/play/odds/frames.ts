import { evolveTurns, type Game, layTable, type Table } from '@beetle/engine';
import { type GameRecord, isDrive, seatingOf } from '../record.ts';
import { type Chances, chancesUnder } from './chances.ts';

/** One table as it stood between two rolls. */
export interface Frame {
  readonly game: Game & Table;
  /** Null in a drive, which has no exact odds. */
  readonly chances: Chances | null;
}

/** A table's frames, indexed by how many rolls it has seen. */
export function framesOf(record: GameRecord, table = 0): Frame[] {
  const chancesAt = isDrive(record) ? null : chancesUnder(record.started);
  return positionsOf(record, table).map((game) => ({ game, chances: chancesAt?.(game) ?? null }));
}

function positionsOf(record: GameRecord, table: number): (Game & Table)[] {
  const { game: number, rules, house, parts } = record.started;
  const seats = seatingOf(record)[table] ?? [];
  const positions: (Game & Table)[] = [];
  let game: Game & Table = {
    number,
    rules,
    house,
    begunWith: parts,
    nonceCount: 0,
    winner: null,
    ...layTable(seats, record.started, 0),
  };
  for (const event of record.events) {
    if (event.type === 'rolled' && seats.includes(event.seat)) positions.push(game);
    game = evolveTurns(game, event, 0);
    if (event.type === 'won') game = { ...game, winner: record.winner };
  }
  return [...positions, game];
}
