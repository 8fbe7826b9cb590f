import { evolveBeetles } from '../../play/aside.ts';
import { evolvePlay, newGame, openPlay } from '../../play/evolve.ts';
import type { PlayCommand, PlayEvent } from '../../play/messages.ts';
import type { Chosen, Game, PlaySettings, PlayState } from '../../play/state.ts';
import { layTable, type Table } from '../../play/table.ts';
import { evolveTurns } from '../../play/turns.ts';
import { type Prompt, type Twist, twistOf } from '../../play/twists.ts';
import type { KindModel } from '../../room/kind.ts';
import type { RoomEvent, SeatId, Seeding } from '../../room/messages.ts';
import { DEFAULT_RULES } from '../../rules/rules.ts';
import {
  type Ending,
  type EndingCommand,
  type EndingEvent,
  evolveEnding,
  openEnding,
} from './ending.ts';

declare module '../../room/kind-types.ts' {
  interface KindTypes {
    table: {
      state: TableState;
      command: PlayCommand | EndingCommand | Seeding<'set-seed'>;
      event: PlayEvent | EndingEvent | Seeding<'seed-set'>;
      settings: Chosen<TableSettings>;
      created: { readonly settings: TableSettings };
    };
  }
}

export interface TableSettings extends PlaySettings {
  readonly everyoneFinishes: boolean;
  /** Everyone rolls once a round, in any order. */
  readonly together: boolean;
  /** The next game's twist, which its start uses up: something to draw, and no outlines. */
  readonly prompt: Prompt | 'none';
  readonly freehand: boolean;
}

const NO_TWIST = { prompt: 'none', freehand: false } as const;

export const nextTwist = ({ prompt, freehand }: TableSettings): Twist => ({
  ...(prompt !== 'none' && { prompt }),
  ...(freehand && { freehand }),
});

export const TABLE_DEFAULTS: TableSettings = {
  rules: DEFAULT_RULES,
  pace: 0,
  timer: 0,
  headStart: false,
  everyoneFinishes: false,
  drawing: true,
  reactions: true,
  rollAgain: false,
  together: false,
  ...NO_TWIST,
};

export interface TableGame extends Game, Table {
  readonly everyoneFinishes: boolean;
  /** How many have finished. */
  readonly finishers: number;
}

/** A room of the kind `table`: one die, one turn order. */
export interface TableState extends PlayState {
  readonly kind: 'table';
  readonly settings: TableSettings;
  readonly game: TableGame | null;
  /** The last game's order of play, for the starter to move on from. Empty after a reordering. */
  readonly lastOrder: readonly SeatId[];
  readonly ending: Ending;
}

export const tableModel: KindModel<'table'> = {
  maxSeats: 12,
  open: (created) => ({
    ...openPlay(created),
    kind: 'table',
    // A room from an older release lacks the newer settings.
    settings: { ...TABLE_DEFAULTS, ...created.settings },
    lastOrder: [],
    ending: openEnding(0),
  }),
  evolve: evolveTable,
};

function evolveTable(before: TableState, event: RoomEvent, at: number): TableState {
  if (event.type === 'rolled' && before.game) {
    const game = evolveTurns(before.game, event, at);
    return { ...evolvePlay(before, event, at), drawn: before.drawn + 1, game };
  }
  const state = { ...evolvePlay(before, event, at), ending: evolveEnding(before, event, at) };
  if (event.type === 'reordered') return { ...state, lastOrder: [] };
  if (event.type === 'started') {
    const { order, everyoneFinishes } = event;
    const table = layTable(order, event, at);
    const terms = { ...twistOf(event), everyoneFinishes };
    const game = { ...newGame(state, event), ...table, ...terms, finishers: 0 };
    return { ...state, game, lastOrder: order, settings: { ...state.settings, ...NO_TWIST } };
  }
  if (!state.game) return state;
  if (before.phase === 'playing') return { ...state, game: evolveGame(state.game, event, at) };
  return { ...state, game: evolveBeetles(state.game, event) };
}

function evolveGame(game: TableGame, event: RoomEvent, at: number): TableGame {
  const next = evolveTurns(game, event, at);
  const finished = event.type === 'won' || event.type === 'placed';
  return finished ? { ...next, finishers: game.finishers + 1 } : next;
}
