import { type DiceSource, diceFrom } from '../../fairness/room-dice.ts';
import { playerOf } from '../../play/table.ts';
import type { RoomEvent, SeatId } from '../../room/messages.ts';
import { groupsOf } from './groups.ts';
import { moveOn } from './movers.ts';
import { awaitsLastCards } from './progress.ts';
import { worthIn } from './scoring.ts';
import { keepPlaced, nextSeating } from './seating.ts';
import type { DriveState } from './state.ts';

/** The roll-offs and the new seating that follow from a game as it stands. */
export function movesOf(state: DriveState, dice: DiceSource): RoomEvent[] {
  if (!state.game) return [];
  const { number: game, nonceCount, tables } = state.game;
  const drawn = new Map<SeatId, number>();
  const roll = (seat: SeatId) => {
    const n = drawn.get(seat) ?? 0;
    drawn.set(seat, n + 1);
    return dice.face(state, { purpose: 'roll-off', game, seat, nonceCount, n });
  };
  const groups = groupsOf(state);
  const { rollOffs, seating } = moveOn(tables, roll, groups, (player) => worthIn(state, player));
  // A group that moves leaves the tables uneven, or too full.
  const plan = groups.length > 0 ? nextSeating({ ...state, plan: seating }) : seating;
  return [...rollOffs, { type: 'seated', tables: keepPlaced(state, plan) }];
}

/** Once a game has ended, its secret is in the state, for any auditor to find. */
const lateDiceOf = ({ commitment }: DriveState): DiceSource => diceFrom(commitment);

/** The moves after a seat's card has been corrected, or none if they would end in the same seating. */
export function movesAfterCorrection(
  before: DriveState,
  after: DriveState,
  seat: SeatId,
): RoomEvent[] {
  // A card counts only against the others at its table, so most corrections need no seating at all.
  const players = after.game?.tables.find((table) => playerOf(table, seat))?.players ?? [];
  const orderIn = (state: DriveState) => {
    const worths = players.map((player) => worthIn(state, player));
    return worths.map((own) => worths.filter((other) => other < own).length).join();
  };
  if (orderIn(before) === orderIn(after)) return [];
  const dice = lateDiceOf(after);
  const [was, now] = [movesOf(before, dice), movesOf(after, dice)];
  return JSON.stringify(was.at(-1)) === JSON.stringify(now.at(-1)) ? [] : now;
}

/** The moves that were waiting for the cards, if those are now all in. */
export const movesDue = (state: DriveState): RoomEvent[] =>
  state.unmoved && !awaitsLastCards(state) ? movesOf(state, lateDiceOf(state)) : [];
