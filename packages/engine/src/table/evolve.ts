import type { Created, RoomEvent, Started } from '../room/events.ts';
import { openLobby } from '../room/lobby.ts';
import type { TableGame, TableState } from './state.ts';
import { afterRoll, layTable } from './turns.ts';

export const openTable = (created: Created): TableState => ({
  ...openLobby(created),
  kind: 'table',
  settings: created.settings,
  game: null,
});

/** Applies the part of an event that is particular to a single table. */
export function evolveTable(state: TableState, event: RoomEvent, at: number): TableState {
  if (event.type === 'started') return { ...state, game: newGame(state, event) };
  return state.game ? { ...state, game: evolveGame(state.game, event, at) } : state;
}

const newGame = (state: TableState, { game, order, rules }: Started): TableGame => ({
  ...layTable(order),
  number: game,
  rules,
  nonceCount: state.nonces.length,
  winner: null,
});

function evolveGame(game: TableGame, event: RoomEvent, at: number): TableGame {
  switch (event.type) {
    case 'rolled':
      return afterRoll(game, event, at);
    case 'won':
      return { ...game, winner: { seat: event.seat, turns: event.turns } };
    case 'ended':
      return { ...game, turn: null };
    default:
      return game;
  }
}
