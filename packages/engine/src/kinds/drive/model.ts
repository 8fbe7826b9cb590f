import { evolveBeetles } from '../../play/aside.ts';
import { evolvePlay, newGame, openPlay } from '../../play/evolve.ts';
import type { Started } from '../../play/messages.ts';
import { layTable, type Table } from '../../play/table.ts';
import { evolveTurns } from '../../play/turns.ts';
import type { KindModel } from '../../room/kind.ts';
import type { Removed, RoomEvent, SeatId } from '../../room/messages.ts';
import { evolveAwards } from './awards.ts';
import { mergeGroups, partGroups, regroup, settledSplitsOf, withSplit } from './groups.ts';
import { follow } from './narrow.ts';
import { evolvePaper } from './paper-seats.ts';
import { mergeScores, restoreScores, withCall, withResult, withScored } from './results.ts';
import { DRIVE_DEFAULTS, type DriveGame, type DriveState, tableIndexOf } from './state.ts';
import { NO_TEAMS } from './team-state.ts';
import { evolveTeams } from './teams.ts';
import { evolveTotals } from './totals.ts';

export const driveModel: KindModel<'drive'> = {
  maxSeats: 200,
  open: (created) => ({
    ...openPlay(created),
    ...NO_TEAMS,
    kind: 'drive',
    settings: { ...DRIVE_DEFAULTS, ...created.settings },
    results: [],
    plan: [],
    placed: [],
    together: [],
    scoresAside: {},
    totals: {},
    totalsAside: {},
    scoresClosed: false,
    groupsAside: {},
    chosenGames: created.settings.games,
    revision: created.revision ?? 1,
    unmoved: false,
    award: created.revision ? 'none' : 'all',
    ownAwards: [],
    ownShown: [],
    votingClosed: false,
  }),
  evolve: evolveDrive,
  follow,
};

function evolveDrive(before: DriveState, event: RoomEvent, at: number): DriveState {
  const played = evolvePlay(evolveTeams(evolvePaper(before, event), event), event, at);
  const hall = evolveHall(withDozing(evolveAwards(played, event), event), event, before);
  const state = evolveTotals(withClosing(hall, event), event, before);
  if (event.type === 'started') return withGame(state, event, at);
  if (!state.game) return state;
  const playing = before.phase === 'playing';
  const game = atTables(state.game, event, (table) =>
    playing ? evolveTurns(table, event, at) : evolveBeetles(table, event),
  );
  if (event.type === 'rolled') return { ...state, game, drawn: state.drawn + 1 };
  return playing && event.type === 'ended'
    ? withResult({ ...state, game }, game)
    : { ...state, game };
}

/** Applies the part of an event that outlasts the game: the seating, the groups and the scores. */
function evolveHall(state: DriveState, event: RoomEvent, before: DriveState): DriveState {
  switch (event.type) {
    case 'seated': {
      const { placed } = state;
      const now =
        placed === 'everyone' ? placed : [...new Set([...placed, ...(event.placed ?? [])])];
      return { ...state, plan: event.tables, placed: now, unmoved: false };
    }
    case 'started':
      return {
        ...state,
        award: state.revision > 1 ? 'none' : 'all',
        placed: [],
        teamSplits: settledSplitsOf(before),
        votingClosed: false,
      };
    case 'scored':
      return withScored(state, event);
    case 'call-corrected':
      return withCall(state, event.game, event.seat);
    case 'reordered':
      return { ...state, plan: [], placed: state.revision >= 3 ? 'everyone' : [] };
    case 'kept-together':
      return { ...state, together: regroup(state.together, event.seats, event.on) };
    case 'team-split':
      return withSplit(state, event.groups);
    case 'configured': {
      const chosen = !event.once && state.settings.games !== before.settings.games;
      return chosen ? { ...state, chosenGames: state.settings.games } : state;
    }
    case 'removed':
      return mergeGroups(mergeChairs(mergeScores(state, event, before.winners), event), event);
    case 'restored':
      return partGroups(restoreScores(state, event, before.handBacks), event);
    default:
      return state;
  }
}

/** What the hall has been told stands, even if the prize-giving is begun again, until there is another game. */
function withClosing(state: DriveState, event: RoomEvent): DriveState {
  if (event.type === 'started' || event.type === 'ended') return { ...state, scoresClosed: false };
  const closes = event.type === 'award-shown' && event.award !== 'none';
  return closes ? { ...state, scoresClosed: true } : state;
}

function withGame(state: DriveState, started: Started, at: number): DriveState {
  const plan = started.tables ?? [];
  const tables = plan.map((order) => layTable(order, started, at));
  const game = { ...newGame(state, started), tables };
  return tables.length > 1
    ? { ...state, plan, game: { ...game, race: true } }
    : { ...state, plan, game, dozing: [] };
}

/** A seat dozes from when the timer rolls for it in a race until there is a sign of its player. */
function withDozing(state: DriveState, event: RoomEvent): DriveState {
  const { dozing, game, settings } = state;
  if (event.type === 'configured' && settings.timer === 0) return { ...state, dozing: [] };
  if (!('seat' in event) || event.seat === null) return state;
  if (event.type === 'rolled' && event.by) {
    const drops = event.by === 'timer' && game?.race && !dozing.includes(event.seat);
    return drops ? { ...state, dozing: [...dozing, event.seat] } : state;
  }
  const stirs = SIGNS_OF_LIFE.includes(event.type) && dozing.includes(event.seat);
  return stirs ? { ...state, dozing: dozing.filter((seat) => seat !== event.seat) } : state;
}

const SIGNS_OF_LIFE: readonly RoomEvent['type'][] = [
  'rolled',
  'auto-set',
  'handed-over',
  'paper-set',
  'left',
  'removed',
];

/** After a hand-back, a player keeps the chair that they were last told to go to. */
function mergeChairs(state: DriveState, { seat, into, merged }: Removed): DriveState {
  if (into === undefined || !merged || !state.plan.flat().includes(seat)) return state;
  const swapped = (id: SeatId) => (id === seat ? into : id === into ? seat : id);
  const placed = state.placed === 'everyone' ? state.placed : state.placed.map(swapped);
  return { ...state, placed, plan: state.plan.map((table) => table.map(swapped)) };
}

/** Changes the table of the one seat that an event is about, or else every table. */
function atTables(game: DriveGame, event: RoomEvent, change: (table: Table) => Table): DriveGame {
  const many = event.type === 'removed' || event.type === 'restored';
  if (many || !('seat' in event) || event.seat === null) {
    return { ...game, tables: game.tables.map(change) };
  }
  const index = tableIndexOf(game, event.seat);
  const table = game.tables[index];
  if (!table) return game;
  const tables = [...game.tables];
  tables[index] = change(table);
  return { ...game, tables };
}
