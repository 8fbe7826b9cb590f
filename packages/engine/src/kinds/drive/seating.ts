import type { SeatId } from '../../room/messages.ts';
import { evenSeating } from './even-seating.ts';
import { groupSeating } from './group-seating.ts';
import { groupsOf, withCompanions } from './groups.ts';
import type { DriveState, Seating } from './state.ts';

/** Where everyone sits in the next game: as planned, allowing for who has come, gone or paired up. */
export function nextSeating(state: DriveState): Seating {
  const [even, groups] = [evenSeating(state), groupsOf(state)];
  return groups.length > 0 ? groupSeating(state, groups, even) : even;
}

/** The groups that the tables are too few to keep together. */
export function splitGroups(state: DriveState): Seating {
  const seating = nextSeating(state);
  const shares = (group: readonly SeatId[]) =>
    seating.some((table) => group.every((seat) => table.includes(seat)));
  return groupsOf(state).filter((group) => !shares(group));
}

/**
 * The seating with `seat` at the table of index `to`. Unless that table is the smaller, someone must
 * come the other way: `swap`, or else its last player. Each takes their companions along. Null if
 * there is no such seat, table or swap, or no room.
 */
export function withMove(
  state: DriveState,
  seat: SeatId,
  to: number,
  swap?: SeatId,
): Seating | null {
  const seating = nextSeating(state);
  const [source, target] = [seating.find((table) => table.includes(seat)), seating[to]];
  if (!source || !target || (swap !== undefined && !target.includes(swap))) return null;
  if (source === target) return seating;
  const other = swap ?? (target.length < source.length ? undefined : target[target.length - 1]);
  const partyOf = (id: SeatId | undefined, table: readonly SeatId[]) =>
    id === undefined
      ? []
      : withCompanions(state.together, [id]).filter((each) => table.includes(each));
  const [going, coming] = [partyOf(seat, source), partyOf(other, target)];
  const plan = seating.map((table) => {
    if (table === source) return replaced(table, going, coming);
    return table === target ? replaced(table, coming, going) : table;
  });
  const moved = nextSeating({ ...state, plan });
  return moved[to]?.includes(seat) ? moved : null;
}

/** The index of each seat's table. */
export const tablesBySeat = (seating: Seating): Map<SeatId, number> =>
  new Map(seating.flatMap((table, index) => table.map((seat) => [seat, index] as const)));

/** A new plan, changed as little as will leave where they are those who were placed by hand. */
export function keepPlaced(state: DriveState, plan: Seating): Seating {
  const { placed } = state;
  if (placed === 'everyone') return nextSeating(state);
  if (placed.length === 0) return plan;
  const was = tablesBySeat(nextSeating(state));
  let tables = nextSeating({ ...state, plan });
  for (const seat of placed) {
    const [from, to] = [tables.findIndex((table) => table.includes(seat)), was.get(seat)];
    if (to === undefined || to === from) continue;
    const target = tables[to] ?? [];
    const hasRoom = target.length < (tables[from]?.length ?? 0);
    const free = target.filter((id) => was.get(id) !== to || !placed.includes(id));
    const swap =
      free.find((id) => was.get(id) === from) ??
      (hasRoom ? undefined : (free.find((id) => was.get(id) !== to) ?? free[free.length - 1]));
    tables = withMove({ ...state, plan: tables }, seat, to, swap) ?? tables;
  }
  return tables;
}

/** Those who arrive take the place of the first who goes, or else the end. */
function replaced(table: readonly SeatId[], going: SeatId[], coming: SeatId[]): SeatId[] {
  if (going.length === 0) return [...table, ...coming];
  return table.flatMap((id) => (id === going[0] ? coming : going.includes(id) ? [] : id));
}
