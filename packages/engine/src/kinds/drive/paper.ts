import { configure } from '../../play/commands.ts';
import { endOf } from '../../play/kind.ts';
import { beetleOf } from '../../play/state.ts';
import { accept, type Context, type Decide, holds, isHost } from '../../room/decision.ts';
import type { RoomEvent, SeatId } from '../../room/messages.ts';
import { restore } from '../../room/removal.ts';
import { newSeats } from '../../room/seats.ts';
import { anySeatOf, evolveBase, removalOf, seatOf } from '../../room/state.ts';
import { holdingsOf, isOutOfReach, NOBODY } from '../../room/vault.ts';
import { driveModel } from './model.ts';
import { movesDue } from './moving.ts';
import { refuse } from './refusal.ts';
import { type DriveState, TABLE_SIZE } from './state.ts';

// The commands for players who roll real dice and draw on cards.

/** The state once some events have happened. */
export const stateAfter = (state: DriveState, events: readonly RoomEvent[], at: number) =>
  events.reduce((now, event) => driveModel.evolve(evolveBase(now, event), event, at), state);

/** Some events, and then any moves that were waiting for them. */
const withMoves = (state: DriveState, events: readonly RoomEvent[], at: number): RoomEvent[] => [
  ...events,
  ...movesDue(stateAfter(state, events, at)),
];

/** Ends a game in which some played on paper. Nobody moves until their cards are in. */
export const endWithCards = (state: DriveState, context: Context): RoomEvent[] =>
  withMoves(state, endOf(state, context), context.now);

/** Turning to totals ends any wait for cards. */
export const configureDrive: Decide<'configure', DriveState> = (room, command, context, rules) => {
  const decision = configure(room, command, context, rules);
  return decision.ok ? accept(withMoves(room.state, decision.events, context.now)) : decision;
};

export const addPaper: Decide<'add-paper'> = ({ state }, { names }, _, { maxSeats }) => {
  const made = newSeats(state, names, maxSeats);
  return Array.isArray(made) ? accept(made.map((joined) => ({ ...joined, paper: true }))) : made;
};

/**
 * A seat keeps its device while on paper, unless `release` puts its name back on the list. Someone
 * who tapped their name was on paper already, and so may choose for themselves.
 */
export const setPaper: Decide<'set-paper'> = (room, { seat, paper, release }, context) => {
  const { state, vault } = room;
  const found = anySeatOf(state, seat);
  const isOwnChoice = !!found?.listed && holds(room, seat, context) && !isHost(room, context);
  if (!isOwnChoice && !isHost(room, context)) return refuse('not-host');
  if (paper && release && isOutOfReach(vault, context.actor, [seat])) return refuse('not-host');
  if (!found) return refuse('no-seat');
  if (found.computer) return refuse('computer-seat');
  const held = !!vault.holders[seat];
  const set = {
    type: 'paper-set',
    seat,
    paper,
    ...(isOwnChoice && { listed: isOwnChoice }),
  } as const;
  if (!paper) return held ? accept([set]) : refuse('no-device');
  if (held && !release) return accept([{ ...set, held }]);
  return accept([{ type: 'paper-set', seat, paper }], [{ type: 'seat', seat, holder: NOBODY }]);
};

/** Undoing a hand-back swaps two seats' devices, and one that is left with none goes back on paper. */
export const restoreToPaper: Decide<'restore'> = (room, command, context, rules) => {
  const { state, vault } = room;
  const decision = restore(room, command, context, rules);
  const removal = removalOf(state, command.seat);
  if (!decision.ok || !removal?.into) return decision;
  const parted = (seat: SeatId, from: SeatId): RoomEvent[] => {
    if (!vault.holders[from]) return [{ type: 'paper-set', seat, paper: true }];
    const was = anySeatOf(state, seat) ?? removal;
    return was.paper ? [{ type: 'paper-set', seat, paper: true, held: true }] : [];
  };
  const [own, other] = [removal.id, removal.into.seat];
  return accept(
    [...decision.events, ...parted(own, other), ...parted(other, own)],
    decision.sealed,
  );
};

/** A family may share a phone, but no guest's device can take a whole list. */
export const takeName: Decide<'take-name'> = (room, { seat, nonce }, context) => {
  const { state, vault } = room;
  const { removed, seats, left = [] } = holdingsOf(state, vault, context.actor);
  const found = seatOf(state, seat);
  if (removed) return refuse('removed');
  if (!found) return refuse('no-seat');
  if (!found.paper || found.held) return refuse('name-taken');
  if (!isHost(room, context)) {
    if (state.locked) return refuse('room-locked');
    if (seats.length + left.length >= TABLE_SIZE) return refuse('too-many-joins');
  }
  return accept(
    [
      {
        type: 'paper-set',
        seat,
        paper: false,
        listed: true,
        ...(nonce !== undefined && { nonce }),
      },
    ],
    [{ type: 'seat', seat, holder: context.actor }],
  );
};

export const call: Decide<'call', DriveState> = ({ state }, { seat, game }, context) => {
  if (state.phase !== 'playing') return refuse('not-playing');
  if (game !== state.game?.number) return refuse('stale');
  const player = beetleOf(state, seat);
  if (!player || player.out) return refuse('not-in-game');
  if (!player.paper) return refuse('not-paper');
  const won: RoomEvent = { type: 'won', seat, turns: 0 };
  return accept([won, ...endWithCards(stateAfter(state, [won], context.now), context)]);
};

export const correctCall: Decide<'correct-call', DriveState> = ({ state }, command, { now }) => {
  const { game, seat = null } = command;
  const result = state.results[game - 1];
  if (!result) return refuse('stale');
  if (result.winner?.turns) return refuse('won-by-dice');
  const cards = result.paper?.cards;
  if (!cards || (seat !== null && !(seat in cards))) return refuse('not-paper');
  const former = result.winner?.seat ?? null;
  if (former !== null && !(former in cards)) return refuse('undo-order');
  if ([seat, former].some((id) => id !== null && !anySeatOf(state, id))) return refuse('no-seat');
  if (seat === former) return refuse('stale');
  return accept(withMoves(state, [{ type: 'call-corrected', game, seat }], now));
};
