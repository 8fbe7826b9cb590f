import { accept, type Decide, isHost, ownSeat } from '../../room/decision.ts';
import { checkName } from '../../room/names.ts';
import { anySeatOf } from '../../room/state.ts';
import { isAtTable } from './commands.ts';
import { hasScores, isWrittenOver, MAX_PAD_ROWS, scorersOn } from './pad.ts';
import { refuse } from './refusal.ts';
import type { DiceState } from './state.ts';

// The pad is as open as paper: anyone at the table may write anything anywhere.

/** Those who have gone keep their points, so a table's seats alone would not bound the pad. */
const MAX_SCORERS = 36;

export const write: Decide<'write', DiceState> = (room, { seat, row, points }, context) => {
  const { state } = room;
  if (!isAtTable(room, context)) return refuse('not-a-player');
  if (!anySeatOf(state, seat)) return refuse('no-seat');
  const others = scorersOn(state.pad).filter((scorer) => scorer !== seat);
  if (points !== null && others.length >= MAX_SCORERS) return refuse('pad-full');
  return accept([{ type: 'wrote', seat, row, points, by: ownSeat(room, context) }]);
};

export const undoWrite: Decide<'undo-write', DiceState> = (room, command, context) => {
  if (!isAtTable(room, context)) return refuse('not-a-player');
  const entry = room.state.entries.find(({ n }) => n === command.entry);
  if (!entry) return refuse('stale');
  if (isWrittenOver(room.state, entry)) return refuse('written-over');
  return accept([{ type: 'write-undone', entry: entry.n }]);
};

/** With no `row` it adds one, so that two people who do so at once each get theirs. */
export const nameRow: Decide<'name-row', DiceState> = (room, command, context) => {
  const { state } = room;
  const { row = state.pad.rows.length, label: typed } = command;
  if (!isAtTable(room, context)) return refuse('not-a-player');
  if (row >= MAX_PAD_ROWS) return refuse('pad-full');
  if (typed.trim() === '') return accept([{ type: 'row-named', row, label: '' }]);
  if (state.namesLocked && !isHost(room, context)) return refuse('names-locked');
  const checked = checkName(typed);
  return checked.ok ? accept([{ type: 'row-named', row, label: checked.name }]) : checked;
};

export const clearPad: Decide<'clear-pad', DiceState> = (room, command, context) => {
  const { pad, sheet } = room.state;
  if (!isAtTable(room, context)) return refuse('not-a-player');
  const isDue = hasScores(pad) && (command.sheet ?? sheet) === sheet;
  return isDue ? accept([{ type: 'pad-cleared' }]) : refuse('stale');
};

/** Brings back the sheet that was put aside, and puts this one in its place. */
export const swapPad: Decide<'swap-pad', DiceState> = (room, command, context) => {
  const { formerPad, sheet } = room.state;
  if (!isAtTable(room, context)) return refuse('not-a-player');
  const isDue = formerPad !== null && (command.sheet ?? sheet) === sheet;
  return isDue ? accept([{ type: 'pad-swapped' }]) : refuse('stale');
};
