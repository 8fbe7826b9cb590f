import { nextGame } from '../../play/kind.ts';
import { beetleOf } from '../../play/state.ts';
import { accept, type Decide, type Handlers, holds } from '../../room/decision.ts';
import type { EventTable } from '../../room/kind.ts';
import type { RoomState } from '../../room/kind-types.ts';
import { refuse } from '../../room/refusal.ts';
import { seatOf } from '../../room/state.ts';
import type { EndingCommand, EndingEvent } from './ending.ts';
import type { TableState } from './model.ts';
import { electorsIn, exhibitsIn, stageOf } from './show.ts';

const ready: Decide<'ready', TableState> = (room, { seat, on, game }, context) => {
  const { state } = room;
  if (!holds(room, seat, context)) return refuse('not-your-seat');
  if (!seatOf(state, seat)) return refuse('no-seat');
  if (!state.game) return refuse('not-playing');
  const next = nextGame(state, { type: 'start', game }, context);
  return typeof next === 'number' ? accept([{ type: 'readied', seat, on }]) : next;
};

const finishDrawing: Decide<'finish-drawing', TableState> = (room, command, context) => {
  const { state } = room;
  const { seat, game, on } = command;
  if (!holds(room, seat, context)) return refuse('not-your-seat');
  if (game !== state.game?.number) return refuse('stale');
  if (state.phase === 'playing') return refuse('already-playing');
  if (!beetleOf(state, seat)) return refuse('not-in-game');
  return accept([{ type: 'drawing-finished', seat, on }]);
};

/** `step` names the step that it follows, so that a host and the clock cannot both take it. */
const advance: Decide<'advance', TableState> = ({ state }, { game, step, skip }) => {
  const stage = stageOf(state);
  const isCurrent = game === state.game?.number && step === state.ending.step;
  if (!isCurrent || !stage || stage === 'picture') return refuse('stale');
  if (stage === 'vote') return accept([{ type: 'advanced', stage: 'picture' }]);
  const beetle = exhibitsIn(state).find((each) => !state.ending.revealed.includes(each));
  if (beetle && !skip) return accept([{ type: 'advanced', stage: 'reveal', beetle }]);
  return accept([{ type: 'advanced', stage: electorsIn(state).length > 0 ? 'vote' : 'picture' }]);
};

export const ENDING_COMMANDS: Handlers<TableState, EndingCommand> = {
  ready: { hostOnly: false, decide: ready },
  'finish-drawing': { hostOnly: false, decide: finishDrawing },
  advance: { hostOnly: true, decide: advance },
};

const AFTER_A_GAME = { isPossible: (_: unknown, { phase }: RoomState) => phase === 'finished' };

export const ENDING_EVENTS: EventTable<EndingEvent> = {
  readied: AFTER_A_GAME,
  'drawing-finished': AFTER_A_GAME,
  advanced: AFTER_A_GAME,
};
