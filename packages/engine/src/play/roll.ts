import { accept, CLOCK, type Context, type Decision, holds, type Room } from '../room/decision.ts';
import type { CommandOf, RoomEvent, SeatId } from '../room/messages.ts';
import { type Refusal, refuse } from '../room/refusal.ts';
import { type BaseState, seatOf } from '../room/state.ts';
import { partFor } from '../rules/gains.ts';
import { isComplete, withPart } from '../rules/parts.ts';
import { rulesOf } from '../rules/rules.ts';
import { deadlineAt } from './deadline.ts';
import type { Rolled, RolledBy } from './messages.ts';
import { type Game, type PlayState, tableOf } from './state.ts';
import { firstSeatOf, type Player, playerOf, readyAt, type Table } from './table.ts';
import { asSeenBy, turnsOf } from './turns.ts';

/** The events that follow a roll. `turns` is the number of the turn if it finished its beetle, or else null. */
export type AfterRoll<State> = (
  state: State,
  rolled: Rolled,
  turns: number | null,
  context: Context,
) => RoomEvent[];

/** A seat's table, with that seat as its `turn` if it may roll now. */
export function tableSeenBy(state: BaseState, seat: SeatId): Table | undefined {
  const table = tableOf(state, seat);
  return table && asSeenBy(table, [seat]);
}

/** Commands are decided one at a time, so of two who finish together, the second finds the game over. */
export const decideRoll =
  <State extends PlayState>(afterRoll: AfterRoll<State>) =>
  (room: Room<State>, command: CommandOf<'roll' | 'roll-for'>, context: Context): Decision => {
    const { state } = room;
    const turn = checkTurn(room, command, context);
    if (!turn.ok) return turn;
    const { game, player } = turn;
    const die = rollDie(state, game, player, context);
    const rolled = command.type === 'roll' ? die : { ...die, by: proxyFor(state, player, context) };
    const done = die.part !== null && isComplete(rulesOf(game), withPart(player.parts, die.part));
    return accept([
      rolled,
      ...afterRoll(state, rolled, done ? turnsOf(player) + 1 : null, context),
    ]);
  };

/** Whose turn a command takes, or why it may not roll now. */
function checkTurn(
  room: Room<PlayState>,
  command: CommandOf<'roll' | 'roll-for'>,
  context: Context,
): { readonly ok: true; readonly game: Game; readonly player: Player } | Refusal {
  const { state } = room;
  const { game } = state;
  const own = command.type === 'roll';
  if (own && !holds(room, command.seat, context)) return refuse('not-your-seat');
  if (!game || state.phase !== 'playing') return refuse('not-playing');
  if (command.game !== game.number) return refuse('stale');
  const table = tableSeenBy(state, command.seat);
  const player = table && playerOf(table, command.seat);
  if (!table || !player || player.out) return refuse('not-in-game');
  if (command.n !== player.rolls) return refuse('stale');
  if (state.paused) return refuse('paused');
  if (table.turn !== player.seat) return refuse('not-your-turn');
  const earliest =
    context.actor === CLOCK
      ? deadlineAt(state, table, context.awakeSince)
      : readyAt(player, state.settings.pace);
  if (earliest === null || context.now < earliest) return refuse('too-soon');
  return { ok: true, game, player };
}

function proxyFor(state: PlayState, { seat }: Player, { actor }: Context): RolledBy {
  if (actor !== CLOCK) return 'host';
  return seatOf(state, seat)?.auto ? 'auto' : 'timer';
}

function rollDie(state: PlayState, game: Game, player: Player, { dice }: Context): Rolled {
  const { seat, rolls: n, parts } = player;
  const face = dice.face(state, {
    purpose: 'roll',
    game: game.number,
    seat: firstSeatOf(player),
    nonceCount: game.nonceCount,
    n,
  });
  return { type: 'rolled', seat, face, part: partFor(rulesOf(game), parts, face) };
}
