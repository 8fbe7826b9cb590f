import type { RoomEvent } from '../../room/messages.ts';
import type { DiceState } from './state.ts';

/** How many more throws the turn has. */
export const throwsLeft = ({ settings, turnThrows }: DiceState): number =>
  settings.turns && settings.throwsPerTurn > 0
    ? Math.max(0, settings.throwsPerTurn - turnThrows)
    : Number.POSITIVE_INFINITY;

/** Whether the dice that are showing may be held. Nobody inherits the last player's. */
export const mayHoldDice = ({ settings, turnThrows, history, count }: DiceState): boolean =>
  history[0]?.faces.length === count && (!settings.turns || turnThrows > 0);

/** `state` already has the event's effect on the seats and the settings. */
export function evolveTurn(state: DiceState, event: RoomEvent, at: number): DiceState {
  if (!state.settings.turns) {
    return state.turn === null ? state : { ...state, turn: null, turnPlace: 0 };
  }
  if (event.type === 'thrown') return { ...state, turnThrows: state.turnThrows + 1, turnSince: at };
  if (event.type === 'held') return { ...state, turnSince: at };
  if (event.type === 'passed') return withTurnAt(state, state.turnPlace + 1, at);
  const isHandBack = event.type === 'removed' && event.seat === state.turn;
  const turn = (isHandBack && event.into) || state.turn;
  const turnPlace = state.seats.findIndex(({ id }) => id === turn);
  if (turnPlace >= 0) return { ...state, turn, turnPlace };
  // If a hand-back is into a seat that had left, the next event brings that seat back.
  return turn !== state.turn ? { ...state, turn } : withTurnAt(state, state.turnPlace, at);
}

/** Gives a fresh turn to the seat at an index, or to the first if there is none there. */
function withTurnAt(state: DiceState, index: number, at: number): DiceState {
  const turnPlace = index < state.seats.length ? index : 0;
  const turn = state.seats[turnPlace]?.id ?? null;
  return { ...state, turn, turnPlace, turnThrows: 0, turnSince: at, held: [] };
}
