import { sizeOf } from '../beetle/parts.ts';
import type { Created, RoomEvent } from '../lobby/events.ts';
import { evolvePlay, newGame, openPlay } from '../table/evolve.ts';
import { evolveTurns, layTable, type Table, withoutPlayer } from '../table/turns.ts';
import { type DriveGame, type DriveResult, type DriveState, tableIndexOf } from './state.ts';

export const openDrive = (created: Created & { kind: 'drive' }): DriveState => ({
  ...openPlay(created),
  kind: 'drive',
  settings: created.settings,
  results: [],
  plan: [],
});

/** Applies the part of an event that is particular to a drive. */
export function evolveDrive(before: DriveState, event: RoomEvent, at: number): DriveState {
  const state = evolvePlay(before, event);
  if (event.type === 'seated') return { ...state, plan: event.tables };
  if (event.type === 'reordered') return { ...state, plan: [] };
  if (event.type === 'started') {
    const plan = event.tables ?? [];
    const tables = plan.map((order) => layTable(order, event.parts, at));
    return { ...state, plan, game: { ...newGame(state, event), tables } };
  }
  if (!state.game) return state;
  if (before.phase !== 'playing') {
    if (event.type !== 'removed') return state;
    return {
      ...state,
      game: atTables(state.game, event, (table) => withoutPlayer(table, event.seat)),
    };
  }
  const game = atTables(state.game, event, (table) => evolveTurns(table, event, at));
  if (event.type === 'rolled') return { ...state, game, drawn: state.drawn + 1 };
  const results = event.type === 'ended' ? [...state.results, resultOf(game)] : state.results;
  return { ...state, game, results };
}

/** Changes the table of the seat that an event names, or every table if it names none. */
function atTables(game: DriveGame, event: RoomEvent, change: (table: Table) => Table): DriveGame {
  if (!('seat' in event) || event.seat === null)
    return { ...game, tables: game.tables.map(change) };
  const index = tableIndexOf(game, event.seat);
  const table = game.tables[index];
  if (!table) return game;
  const tables = [...game.tables];
  tables[index] = change(table);
  return { ...game, tables };
}

function resultOf({ winner, tables }: DriveGame): DriveResult {
  const players = tables.flatMap((table) => table.players);
  return {
    winner,
    scores: Object.fromEntries(players.map(({ seat, parts }) => [seat, sizeOf(parts)])),
  };
}
