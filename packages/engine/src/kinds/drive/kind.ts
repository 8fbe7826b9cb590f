import { endOf, nextGame, playKind, termsOf } from '../../play/kind.ts';
import type { Rolled } from '../../play/messages.ts';
import { beetleOf, withChanges } from '../../play/state.ts';
import { accept, type Context, type Decide, holds, isHost } from '../../room/decision.ts';
import { takeOver } from '../../room/handover.ts';
import type { Kind } from '../../room/kind.ts';
import type { RoomState } from '../../room/kind-types.ts';
import type { Command, RoomEvent } from '../../room/messages.ts';
import type { Refusal } from '../../room/refusal.ts';
import { reorder } from '../../room/seats.ts';
import { anySeatOf, seatOf } from '../../room/state.ts';
import { dismissScorer, score, skipScores, skipsUpTo } from './cards.ts';
import { giveAward, showAward } from './giving.ts';
import { companionsOf } from './groups.ts';
import { driveModel } from './model.ts';
import { movesDue, movesOf } from './moving.ts';
import {
  call,
  configureDrive,
  correctCall,
  endWithCards,
  restoreToPaper,
  setPaper,
  stateAfter,
  takeName,
} from './paper.ts';
import { PHONE_VIEW } from './phone-view.ts';
import { awaitsLastCards, isHistory, isOver, owedGames } from './progress.ts';
import { refuse } from './refusal.ts';
import { hasPaper } from './results.ts';
import { resultsCsv } from './results-table.ts';
import { nextSeating, withMove } from './seating.ts';
import {
  DRIVE_DEFAULTS,
  type DriveState,
  type Seating,
  TABLE_SIZE,
  tablesBySeat,
} from './state.ts';
import { addListed, setTeam, splitTeam } from './team-commands.ts';
import { teamsCsv } from './team-standings.ts';
import { missingTotals } from './totals.ts';

const MIN_PLAYERS = 2;

/**
 * The revision that new drives are given. Each is ranked for good by its own. From 2, only those who
 * played are in the final ranking, and a game that one left does not count towards the booby prize.
 * From 3, a paper player who leaves still owes their card, a correction leaves a shuffled hall as it
 * is, and a hand-back and its undoing lose neither a win's score nor a correction.
 */
const REVISION = 3;

/** Whether a plan seats everyone once, and needs no change. */
const isSettled = (state: DriveState, plan: Seating): boolean =>
  new Set(plan.flat()).size === state.seats.length &&
  JSON.stringify(nextSeating({ ...state, plan })) === JSON.stringify(plan);

/** What ends the game under way: the roll-offs, the new seating, and only then its secret. */
function end(state: DriveState, context: Context): RoomEvent[] {
  if (state.game && hasPaper(state.game)) return endWithCards(state, context);
  return [...movesOf(state, context.dice), ...endOf(state, context)];
}

const start: Decide<'start', DriveState> = (room, command, context) => {
  const { state } = room;
  if (!isHost(room, context)) return refuse('not-host');
  const game = nextGame(state, command, context);
  if (typeof game !== 'number') return game;
  if (isOver(state)) return refuse('drive-over');
  if (state.seats.length < MIN_PLAYERS) return refuse('too-few-players');
  if (awaitsLastCards(state) && !command.skipMissing) return refuse('scores-owed');
  const zeroes = command.skipMissing ? skipsUpTo(state, game, context.now) : [];
  const tables = nextSeating(stateAfter(state, zeroes, context.now));
  const paper = tables.flat().filter((seat) => seatOf(state, seat)?.paper);
  const { scoring } = state.settings;
  const terms = {
    ...termsOf(state),
    everyoneFinishes: false,
    ...(scoring !== 'parts' && { scoring }),
    ...(paper.length > 0 && { paper }),
  };
  return accept([...zeroes, { type: 'started', game, order: tables.flat(), tables, ...terms }]);
};

function afterRoll(
  state: DriveState,
  rolled: Rolled,
  turns: number | null,
  context: Context,
): RoomEvent[] {
  if (turns === null) return [];
  const won: RoomEvent = { type: 'won', seat: rolled.seat, turns };
  return [won, ...end(stateAfter(state, [rolled, won], context.now), context)];
}

/** The end of a game, or its last card, seats everyone afresh, which would undo a change unseen. */
function refusalToReseat(state: DriveState): Refusal | null {
  if (state.phase === 'playing') return refuse('already-playing');
  return state.unmoved ? refuse('scores-owed') : null;
}

const reorderBetweenGames: Decide<'reorder', DriveState> = (room, ...rest) =>
  refusalToReseat(room.state) ?? reorder(room, ...rest);

const move: Decide<'move', DriveState> = ({ state }, { seat, table, swap }) => {
  const refusal = refusalToReseat(state);
  if (refusal) return refusal;
  const tables = withMove(state, seat, table - 1, swap);
  if (!tables) return refuse('bad-move');
  const [before, after] = [tablesBySeat(nextSeating(state)), tablesBySeat(tables)];
  const placed = tables.flat().filter((id) => id === seat || before.get(id) !== after.get(id));
  return accept([{ type: 'seated', tables, placed }]);
};

const keepTogether: Decide<'keep-together', DriveState> = (room, command, context) => {
  const { state } = room;
  const { on } = command;
  const seats = [...new Set(command.seats)];
  if (!isHost(room, context) && !seats.every((seat) => holds(room, seat, context))) {
    return refuse('not-your-seat');
  }
  if (!seats.every((seat) => anySeatOf(state, seat))) return refuse('no-seat');
  const [fewest, size] = on ? [2, companionsOf(state, seats).length] : [1, seats.length];
  if (seats.length < fewest || size > TABLE_SIZE) return refuse('bad-group');
  return accept([{ type: 'kept-together', seats, on }]);
};

/** The command that would move everyone now, unless that is for the organiser to do by hand. */
function behindMoves(state: RoomState): Command | null {
  if (state.phase === 'playing') return { type: 'end' };
  const isDue = state.kind === 'drive' && state.unmoved;
  return isDue ? { type: 'skip-scores', game: state.results.length } : null;
}

const refusalWhileOwed = (state: DriveState): Refusal | null =>
  owedGames(state).length > 0 ? refuse('scores-owed') : null;

const play = playKind({ start, afterRoll, end });

export const driveKind: Kind<'drive'> = {
  ...driveModel,
  ...play,
  create: (settings) => ({ settings: withChanges(DRIVE_DEFAULTS, settings), revision: REVISION }),
  commands: {
    ...play.commands,
    start: {
      ...play.commands.start,
      admit: ({ state }, { skipMissing }) => (skipMissing ? null : refusalWhileOwed(state)),
    },
    configure: { ...play.commands.configure, decide: configureDrive },
    vote: {
      ...play.commands.vote,
      admit: ({ state }) => (state.votingClosed ? refuse('bad-vote') : null),
    },
    'take-over': {
      hostOnly: false,
      decide: takeOver,
      admit: ({ state }, _, { now }) => (isHistory(state, now) ? refuse('not-host') : null),
    },
    'keep-together': { hostOnly: false, decide: keepTogether },
    'set-team': { hostOnly: true, decide: setTeam },
    'split-team': { hostOnly: true, decide: splitTeam },
    move: { hostOnly: true, decide: move },
    reorder: { hostOnly: true, decide: reorderBetweenGames },
    restore: { hostOnly: true, decide: restoreToPaper },
    'add-paper': { hostOnly: true, decide: addListed },
    'set-paper': { hostOnly: false, decide: setPaper },
    'take-name': { hostOnly: false, decide: takeName },
    call: { hostOnly: true, decide: call },
    'correct-call': { hostOnly: true, decide: correctCall },
    score,
    'dismiss-scorer': { hostOnly: true, decide: dismissScorer },
    'skip-scores': { hostOnly: true, decide: skipScores },
    'give-award': { hostOnly: true, decide: giveAward },
    'show-award': {
      hostOnly: true,
      decide: showAward,
      admit: ({ state }) =>
        missingTotals(state).length > 0 ? refuse('scores-owed') : refusalWhileOwed(state),
    },
  },
  events: {
    ...play.events,
    'kept-together': {},
    'team-set': {},
    'team-split': {},
    // Anywhere else, its nonce would seem to be in the log and yet not reach the dice.
    'paper-set': { isPossible: (_, state) => state.kind === 'drive' },
    won: {
      commandBehind: ({ seat, turns }, state) =>
        turns === 0 ? { type: 'call', seat, game: play.gameIn(state) } : { type: 'end' },
    },
    scored: {
      commandBehind: (event) => ({ ...event, type: 'score' }),
    },
    totalled: {
      commandBehind: ({ seat, game, points, skipped }) =>
        skipped
          ? { type: 'skip-scores', game }
          : { type: 'score', seat, game, points, total: true },
    },
    'scorer-dismissed': {},
    'call-corrected': {
      commandBehind: ({ game, seat }) => ({ type: 'correct-call', game, seat: seat ?? undefined }),
    },
    'award-given': { commandBehind: (event) => ({ ...event, type: 'give-award' }) },
    'award-shown': {},
    'roll-off': {
      commandBehind: (_, state) => behindMoves(state) ?? { type: 'end' },
      faces: ({ faces }) => faces,
    },
    seated: {
      commandBehind: (_, state) => behindMoves(state),
      isPossible: ({ tables }, state) => state.kind !== 'drive' || isSettled(state, tables),
    },
  },
  afterSeatsChange: (state, context) => [
    ...play.afterSeatsChange(state, context),
    ...movesDue(state),
  ],
  // An organiser's phone sleeps through a tea break, and a hall of children is quick to step in.
  // The same hall makes fifty rolls a second.
  tuning: { graceFactor: 10, batchMs: { players: 100, spectators: 250 } },
  hasScorers: true,
  hasHistory: (state, seat) =>
    beetleOf(state, seat) !== undefined ||
    state.results.some(({ scores, paper }) => seat in scores || (!!paper && seat in paper.cards)) ||
    seat in state.ballot.votes ||
    state.ownAwards.some(({ seats }) => seats.includes(seat)) ||
    companionsOf(state, [seat]).length > 1,
  viewFor: ({ lean, holdings }) => (lean && !holdings.host ? PHONE_VIEW : null),
  resultsCsv,
  teamsCsv,
};
