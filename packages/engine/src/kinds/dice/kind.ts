import { DEFAULT_DICE, throwSet } from '../../dice/set.ts';
import { accept, type Context, type Decide, holds, isHost, isPlayer } from '../../room/decision.ts';
import { type Kind, SMALL_ROOM } from '../../room/kind.ts';
import { refuse } from '../../room/refusal.ts';
import { seatOf } from '../../room/state.ts';
import { type DiceState, diceModel, streamOf } from './model.ts';

const throwDice: Decide<'throw', DiceState> = (room, command, context) => {
  const { state } = room;
  const { seat, n, count = state.count, hold: kept = [] } = command;
  if (!seatOf(state, seat) || !holds(room, seat, context)) return refuse('not-your-seat');
  if (n !== state.throws) return refuse('stale');
  const showing = state.history[0]?.faces ?? [];
  const held = [...new Set(kept)].sort((a, b) => a - b);
  const holdable = count === showing.length && held.length < count && held.every((i) => i < count);
  if (held.length > 0 && !holdable) return refuse('bad-hold');
  const faces = throwSet(count, drawerFor(state, seat, context), held, showing);
  return accept([{ type: 'thrown', seat, faces, held }]);
};

/** It names only the dice that change, so that two people who press at once both have their way. */
const hold: Decide<'hold', DiceState> = (room, command, context) => {
  const { state } = room;
  const { seat, n, dice, on } = command;
  if (!seatOf(state, seat) || !holds(room, seat, context)) return refuse('not-your-seat');
  if (n !== state.throws) return refuse('stale');
  const showing = [...(state.history[0]?.faces ?? []).keys()];
  if (!dice.every((index) => showing.includes(index))) return refuse('bad-hold');
  const held = showing.filter((index) => (dice.includes(index) ? on : state.held.includes(index)));
  return accept([{ type: 'held', seat, held }]);
};

/** Gives a seat's next faces, one at each call. */
function drawerFor(state: DiceState, seat: number, { dice }: Context) {
  const { nonceCount, drawn } = streamOf(state, seat);
  let taken = 0;
  return () => {
    const offset = taken++;
    const draw = {
      purpose: 'throw',
      game: state.round,
      seat,
      nonceCount,
      n: drawn + offset,
    } as const;
    return dice.face({ ...state, drawn: state.drawn + offset }, draw);
  };
}

/** Shows the secret behind the throws so far, and moves on to the next. */
const reveal: Decide<'reveal', DiceState> = (room, command, context) => {
  const { round, streams } = room.state;
  const { secrets } = context.dice;
  if (!isPlayer(room, context) && !isHost(room, context)) return refuse('not-a-player');
  const unused = Object.keys(streams).length === 0;
  if (unused || (command.game ?? round) !== round) return refuse('stale');
  if (!secrets.covers(round + 1)) return refuse('room-used-up');
  return accept([{ type: 'revealed', game: round, secret: secrets.secret(round) }]);
};

export const diceKind: Kind<'dice'> = {
  ...diceModel,
  create: ({ count = DEFAULT_DICE }) => ({ count }),
  commands: {
    throw: { hostOnly: false, decide: throwDice },
    hold: { hostOnly: false, decide: hold },
    reveal: { hostOnly: false, decide: reveal },
  },
  events: {
    thrown: {
      commandBehind({ seat, faces, held }, state) {
        const n = state.kind === 'dice' ? state.throws : 0;
        return { type: 'throw', seat, n, count: faces.length, hold: held };
      },
      roller: ({ seat }) => seat,
      faces: ({ faces }) => faces,
      held: ({ held }) => held,
    },
    held: {},
    revealed: { commandBehind: () => ({ type: 'reveal' }), reveals: (event) => event },
  },
  tuning: SMALL_ROOM,
  gameIn: ({ round }) => round,
  outcomeOf: ({ history }) => history.map(({ faces }) => faces),
};
