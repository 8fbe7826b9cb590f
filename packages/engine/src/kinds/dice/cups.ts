import { FACES, type Face } from '../../dice/face.ts';
import { sumOf } from '../../dice/set.ts';
import type { RoomEvent, SeatId } from '../../room/messages.ts';
import { personOf } from '../../room/state.ts';
import { same } from '../../text/json.ts';
import type { Lifted } from './messages.ts';
import { type DiceState, withDrawn } from './state.ts';

type Lift = Omit<Lifted, 'type'>;

/** The seats in a record, lowest first. */
export const seatsIn = (bySeat: Readonly<Record<SeatId, unknown>>): SeatId[] =>
  Object.keys(bySeat).map(Number);

export const areCupsDown = ({ cups }: DiceState): boolean => seatsIn(cups).length > 0;

/** One for each person. A hand-back can give them two, and then their own seat's counts, or else the newest seat's. */
export function cupsThatCount(state: DiceState): SeatId[] {
  const byPerson = new Map<SeatId, SeatId>();
  for (const seat of seatsIn(state.cups)) {
    const person = personOf(state, seat)?.id ?? seat;
    if (byPerson.get(person) !== person) byPerson.set(person, seat);
  }
  return [...byPerson.values()];
}

/** Every shake of one cup, oldest first. */
export const shakesIn = ({ cups, replaced }: Lift, seat: SeatId): (readonly Face[])[] => [
  ...(replaced?.[seat] ?? []),
  cups[seat] ?? [],
];

/** How many of the lifted dice show each face, 1 to 6. */
export function countFaces({ cups }: Lift): number[] {
  const all = Object.values(cups).flat();
  return FACES.map((face) => all.filter((each) => each === face).length);
}

/** What a device was shown under a cup. `lift` counts the lifts before, and `shake` that cup's earlier shakes. */
export interface SeenCup {
  readonly lift: number;
  readonly seat: SeatId;
  readonly shake: number;
  readonly faces: readonly Face[];
}

/** Whether the lift that came after `before` others shows anything but what a device had seen. */
export const beliesCups = (lift: Lift, before: number, seen: readonly SeenCup[]): boolean =>
  seen.some((cup) => cup.lift === before && !same(shakesIn(lift, cup.seat)[cup.shake], cup.faces));

export function evolveCups(state: DiceState, event: RoomEvent): DiceState {
  if (event.type === 'shaken') {
    const { seat, count } = event;
    const cups = { ...state.cups, [seat]: [...(state.cups[seat] ?? []), count] };
    const cupStreams = withDrawn(state.cupStreams, state, seat, 0);
    return { ...state, cups, cupStreams, shakes: state.shakes + 1 };
  }
  if (event.type !== 'lifted') return state;
  const { cups, replaced } = event;
  const cupStreams = seatsIn(state.cups).reduce(
    (streams, seat) => withDrawn(streams, state, seat, sumOf(state.cups[seat] ?? [])),
    state.cupStreams,
  );
  const lastLift = { cups, ...(replaced && { replaced }) };
  return { ...state, cups: {}, cupStreams, lifts: state.lifts + 1, lastLift, liftOnShow: true };
}
