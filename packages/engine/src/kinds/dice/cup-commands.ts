import type { Face } from '../../dice/face.ts';
import { accept, type Context, type Decide, holds, type Room } from '../../room/decision.ts';
import type { SeatId } from '../../room/messages.ts';
import { seatOf } from '../../room/state.ts';
import type { Holdings } from '../../room/vault.ts';
import { isAtTable } from './commands.ts';
import { areCupsDown, cupsThatCount, seatsIn } from './cups.ts';
import { refuse } from './refusal.ts';
import { type DiceState, streamOf } from './state.ts';

// A cup stays down until the lift, whatever becomes of its seat, and the lift shows every shake.
// So no face is still hidden when the secret behind it is revealed.

/** Between two lifts. A leaver's cup stays, so a table's seats alone would not bound them. */
const MAX_CUPS = 36;
const MAX_SHAKES = 9;

/** The faces of a seat's shakes since the last lift, given how many dice each had. */
function facesOf(state: DiceState, seat: SeatId, counts: readonly number[], { dice }: Context) {
  const { nonceCount, drawn } = streamOf(state.cupStreams, state, seat);
  let n = drawn;
  const draw = () =>
    dice.face(state, { purpose: 'cup', game: state.round, seat, nonceCount, n: n++ });
  return counts.map((length): Face[] => Array.from({ length }, draw));
}

export const shake: Decide<'shake', DiceState> = (room, { seat, count }, context) => {
  const { state } = room;
  const earlier = state.cups[seat] ?? [];
  if (!seatOf(state, seat) || !holds(room, seat, context)) return refuse('not-your-seat');
  if (state.seed !== null) return refuse('seeded-cups');
  const others = seatsIn(state.cups).filter((other) => other !== seat);
  if (others.length >= MAX_CUPS || earlier.length >= MAX_SHAKES) return refuse('cups-down');
  const faces = facesOf(state, seat, [...earlier, count], context).pop() ?? [];
  return accept(
    [{ type: 'shaken', seat, count }],
    [{ type: 'cup', seat, cup: { holder: context.actor, faces } }],
  );
};

/** The faces come from the dice and not the vault, so that an auditor can lift them too. */
export const lift: Decide<'lift', DiceState> = (room, command, context) => {
  const { state } = room;
  if (!isAtTable(room, context)) return refuse('not-a-player');
  if (!areCupsDown(state) || (command.lifts ?? state.lifts) !== state.lifts) return refuse('stale');
  const [seats, counted] = [seatsIn(state.cups), cupsThatCount(state)];
  const cups: Record<SeatId, Face[]> = {};
  let replaced: Record<SeatId, Face[][]> | undefined;
  for (const seat of seats) {
    const shakes = facesOf(state, seat, state.cups[seat] ?? [], context);
    if (counted.includes(seat)) cups[seat] = shakes.pop() ?? [];
    if (shakes.length > 0) replaced = { ...replaced, [seat]: shakes };
  }
  return accept(
    // Even when it is undefined, `replaced` is named, so that an auditor objects to an invented one.
    [{ type: 'lifted', cups, replaced }],
    seats.map((seat) => ({ type: 'cup', seat, cup: null })),
  );
};

/** A token must have both the seat and the cup, so taking a seat is no way to look. */
export function cupsSeenBy(
  { vault }: Room<DiceState>,
  seats: readonly SeatId[],
): Pick<Holdings, 'cups'> {
  const seen = seats.flatMap((seat) => {
    const cup = vault.cups[seat];
    return cup && cup.holder === vault.holders[seat] ? [[seat, cup.faces] as const] : [];
  });
  return seen.length > 0 ? { cups: Object.fromEntries(seen) } : {};
}
