import { MIN_DICE, throwSet } from '../../dice/set.ts';
import { STALLED_MS } from '../../play/deadline.ts';
import {
  accept,
  type Context,
  type Decide,
  holds,
  isHost,
  isPlayer,
  type Room,
} from '../../room/decision.ts';
import type { SeatId } from '../../room/messages.ts';
import type { Refusal } from '../../room/refusal.ts';
import { seatOf } from '../../room/state.ts';
import { areCupsDown } from './cups.ts';
import { refuse } from './refusal.ts';
import { type DiceState, hasUncheckedDice, streamOf, withDiceChanges } from './state.ts';
import { mayHoldDice, throwsLeft } from './turns.ts';

// The commands for the dice on the tray, and for the table as a whole.

export const isAtTable = (room: Room<DiceState>, context: Context): boolean =>
  isPlayer(room, context) || isHost(room, context);

/** Why the sender may not touch the dice for a seat, if they may not. */
function whyNotTheirs(
  room: Room<DiceState>,
  { seat, n }: { readonly seat: SeatId; readonly n: number },
  context: Context,
): Refusal | null {
  const { state } = room;
  if (!seatOf(state, seat) || !holds(room, seat, context)) return refuse('not-your-seat');
  if (state.settings.turns && state.turn !== seat) return refuse('not-your-turn');
  return n === state.throws ? null : refuse('stale');
}

export const throwDice: Decide<'throw', DiceState> = (room, command, context) => {
  const { state } = room;
  const { turns } = state.settings;
  const { seat, count = state.count, hold: kept = [] } = command;
  if (count < MIN_DICE && !turns) return refuse('bad-message');
  const refusal = whyNotTheirs(room, command, context);
  if (refusal) return refusal;
  if (throwsLeft(state) === 0) return refuse('no-throws-left');
  const asked = [...new Set(kept)].sort((a, b) => a - b);
  const holdable = mayHoldDice(state) && count === state.count && asked.every((i) => i < count);
  const isAll = asked.length === count;
  if (asked.length > 0 && (!holdable || (isAll && !turns))) return refuse('bad-hold');
  const held = isAll ? [] : asked;
  const faces = throwSet(count, drawerFor(state, seat, context), held, state.history[0]?.faces);
  return accept([{ type: 'thrown', seat, faces, held }]);
};

/** Gives a seat's next faces, one at each call. */
function drawerFor(state: DiceState, seat: SeatId, { dice }: Context) {
  const { nonceCount, drawn } = streamOf(state.streams, state, seat);
  let taken = 0;
  return () => {
    const offset = taken++;
    const draw = { purpose: 'throw', game: state.round, seat, nonceCount, n: drawn + offset };
    return dice.face({ ...state, drawn: state.drawn + offset }, draw);
  };
}

/** It names only the dice that change, so that two people who press at once both have their way. */
export const hold: Decide<'hold', DiceState> = (room, command, context) => {
  const { state } = room;
  const { seat, dice, on } = command;
  const refusal = whyNotTheirs(room, command, context);
  if (refusal) return refusal;
  const showing = mayHoldDice(state) ? [...Array(state.count).keys()] : [];
  if (!dice.every((index) => showing.includes(index))) return refuse('bad-hold');
  const held = showing.filter((index) => (dice.includes(index) ? on : state.held.includes(index)));
  return accept([{ type: 'held', seat, held }]);
};

/** Any player may pass for someone who has stalled the table, in case no host is looking. */
export const pass: Decide<'pass', DiceState> = (room, { seat, n }, context) => {
  const { turn, turnSince, throws } = room.state;
  if (seat !== turn) return refuse('not-your-turn');
  const isStalled = context.now >= Math.max(turnSince, context.awakeSince) + STALLED_MS;
  const helps = isStalled && isPlayer(room, context);
  if (!helps && !holds(room, seat, context) && !isHost(room, context)) {
    return refuse('not-your-seat');
  }
  return n === throws ? accept([{ type: 'passed', seat }]) : refuse('stale');
};

/** Shows the secret behind the dice so far, and moves on to the next. It would give away any cup. */
export const reveal: Decide<'reveal', DiceState> = (room, command, context) => {
  const { state } = room;
  const { round } = state;
  const { secrets } = context.dice;
  if (!isAtTable(room, context)) return refuse('not-a-player');
  if (areCupsDown(state)) return refuse('cups-down');
  if (!hasUncheckedDice(state) || (command.game ?? round) !== round) return refuse('stale');
  if (!secrets.covers(round + 1)) return refuse('room-used-up');
  return accept([{ type: 'revealed', game: round, secret: secrets.secret(round) }]);
};

export const configure: Decide<'configure', DiceState> = ({ state }, command) => {
  const settings = withDiceChanges(state.settings, command);
  const least = settings.turns ? 1 : MIN_DICE;
  const { count = Math.max(state.count, least) } = command;
  if (count < least) return refuse('bad-message');
  if (settings.cups && state.seed !== null) return refuse('seeded-cups');
  return accept([{ type: 'configured', settings: { ...settings, count } }]);
};
