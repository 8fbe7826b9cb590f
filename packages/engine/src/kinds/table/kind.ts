import { clashIn } from '../../play/commands.ts';
import { endOf, nextGame, playKind, termsOf } from '../../play/kind.ts';
import type { Rolled } from '../../play/messages.ts';
import { beetleOf, withChanges } from '../../play/state.ts';
import { isRolling, type Player } from '../../play/table.ts';
import { isWhole } from '../../play/turns.ts';
import { accept, CLOCK, type Context, type Decide, isHost, isPlayer } from '../../room/decision.ts';
import { type EventRules, type Kind, SMALL_ROOM } from '../../room/kind.ts';
import type { RoomEvent, SeatId } from '../../room/messages.ts';
import { refuse } from '../../room/refusal.ts';
import { SEED_EVENTS, seedCommands } from '../../room/seeding.ts';
import { ENDING_COMMANDS, ENDING_EVENTS } from './ending-commands.ts';
import { endingTimers } from './ending-timers.ts';
import { nextTwist, TABLE_DEFAULTS, type TableGame, type TableState, tableModel } from './model.ts';
import { orderOfPlay } from './order.ts';

const start: Decide<'start', TableState> = (room, command, context) => {
  const { state } = room;
  const rematch = state.phase !== 'lobby' && (context.actor === CLOCK || isPlayer(room, context));
  if (!rematch && !isHost(room, context)) return refuse('not-host');
  const game = nextGame(state, command, context);
  if (typeof game !== 'number') return game;
  if (state.seats.length === 0) return refuse('too-few-players');
  const { everyoneFinishes, together } = state.settings;
  const twist = nextTwist(state.settings);
  const terms = { ...termsOf(state), everyoneFinishes, ...(together && { together }), ...twist };
  return accept([{ type: 'started', game, order: orderOfPlay(state), ...terms }]);
};

const placing = ({ finishers }: TableGame, seat: SeatId, turns: number): RoomEvent =>
  finishers === 0
    ? { type: 'won', seat, turns }
    : { type: 'placed', seat, place: finishers + 1, turns };

/** A finisher's place, and the end of the game unless others are to play on. */
function finish(state: TableState, seat: SeatId, turns: number, context: Context): RoomEvent[] {
  const { game } = state;
  if (!game) return [];
  const othersRolling = game.players.some((player) => player.seat !== seat && isRolling(player));
  const result = placing(game, seat, turns);
  return game.everyoneFinishes && othersRolling ? [result] : [result, ...endOf(state, context)];
}

/** Rolling together: the first whole beetle that no earlier seat can still beat in this round. */
function finisherIn({ game }: TableState): Player | undefined {
  const next = game?.players.find(
    (player) => game.waiting?.includes(player.seat) || (isRolling(player) && isWhole(game, player)),
  );
  return game && next && isWhole(game, next) ? next : undefined;
}

/** Places every beetle whose place is now certain. */
function settle(state: TableState, context: Context): RoomEvent[] {
  const finisher = finisherIn(state);
  const events = finisher ? finish(state, finisher.seat, finisher.rolls, context) : [];
  const [only, ending] = events;
  if (!only || ending) return events;
  return [only, ...settle(tableModel.evolve(state, only, context.now), context)];
}

function afterRoll(state: TableState, rolled: Rolled, turns: number | null, context: Context) {
  if (state.game?.waiting) return settle(tableModel.evolve(state, rolled, context.now), context);
  return turns === null ? [] : finish(state, rolled.seat, turns, context);
}

/** Ending a game cannot pass over a place that is due. */
function end(state: TableState, context: Context): RoomEvent[] {
  const due = settle(state, context);
  return due.some(({ type }) => type === 'ended') ? due : [...due, ...endOf(state, context)];
}

const FIELDS = ['type', 'seat', 'place', 'turns'];

/** A place that someone's going has made certain has no roll before it, and need not end the game. */
const PLACED: EventRules<RoomEvent> = {
  commandBehind: (_, state) =>
    state.kind === 'table' && finisherIn(state) ? null : { type: 'end' },
  isPossible(event, state) {
    const finisher = state.kind === 'table' && finisherIn(state);
    return (
      !!finisher &&
      !!state.game &&
      JSON.stringify(event, FIELDS) ===
        JSON.stringify(placing(state.game, finisher.seat, finisher.rolls), FIELDS)
    );
  },
};

const SEED_COMMANDS = seedCommands<TableState>(
  ({ phase }) => phase !== 'lobby',
  ({ settings }, seed) => (clashIn({ ...settings, seed }) ? refuse('settings-clash') : null),
);

const play = playKind({ start, afterRoll, end });

export const tableKind: Kind<'table'> = {
  ...tableModel,
  ...play,
  commands: { ...play.commands, ...ENDING_COMMANDS, ...SEED_COMMANDS },
  events: { ...play.events, ...ENDING_EVENTS, ...SEED_EVENTS, won: PLACED, placed: PLACED },
  timers: (state, attendance) =>
    (state.phase === 'finished' ? endingTimers : play.timers)(state, attendance),
  afterSeatsChange(state, context) {
    const due = state.phase === 'playing' ? settle(state, context) : [];
    return due.length > 0 ? due : play.afterSeatsChange(state, context);
  },
  create: (settings) => ({ settings: withChanges(TABLE_DEFAULTS, settings) }),
  tuning: SMALL_ROOM,
  hasHistory: (state, seat) => beetleOf(state, seat) !== undefined || seat in state.wins,
};
