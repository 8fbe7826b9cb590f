import type { SeatId } from '../../room/messages.ts';
import { evenSeating } from './even-seating.ts';
import { groupSeating, tablesTakenBy } from './group-seating.ts';
import { groupsOf, keptGroupsOf, sitsByTeam, withCompanions } from './groups.ts';
import { type DriveState, type Seating, TABLE_SIZE, tablesBySeat } from './state.ts';

/** Where everyone sits in the next game: as planned, allowing for who has come, gone or paired up. */
export function nextSeating(state: DriveState): Seating {
  const groups = groupsOf(state);
  const even = evenSeating(state, tableCountOf(state, groups));
  return groups.length > 0 ? groupSeating(state, groups, even) : even;
}

/** The fewest that seat everyone, unless it takes more to keep every family together. */
export function tableCountOf(state: DriveState, groups = groupsOf(state)): number {
  const forGroups = sitsByTeam(state) ? tablesTakenBy(groups) : 0;
  return Math.ceil(Math.max(state.seats.length / TABLE_SIZE, forGroups));
}

/** The groups kept by hand that are parted, for want of tables or so that nobody in a family is alone. */
export function splitGroups(state: DriveState): Seating {
  const seating = nextSeating(state);
  const shares = (group: readonly SeatId[]) =>
    seating.some((table) => group.every((seat) => table.includes(seat)));
  return keptGroupsOf(state).filter((group) => !shares(group));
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
  const [going, coming] = partiesOf(state, [seat, source], [other, target]);
  const plan = seating.map((table) => {
    if (table === source) return replaced(table, going, coming);
    return table === target ? replaced(table, coming, going) : table;
  });
  const moved = nextSeating({ ...state, plan });
  return moved[to]?.includes(seat) ? moved : null;
}

type Chair = readonly [SeatId | undefined, readonly SeatId[]];

/** Who goes each way. Where a family would not fit, the two tables change places whole. */
function partiesOf(state: DriveState, from: Chair, to: Chair): [SeatId[], SeatId[]] {
  const groups = groupsOf(state);
  const partyOf = ([id, table]: Chair) =>
    id === undefined ? [] : withCompanions(groups, [id]).filter((each) => table.includes(each));
  const [going, coming] = [partyOf(from), partyOf(to)];
  const gain = going.length - coming.length;
  const fit = Math.max(to[1].length + gain, from[1].length - gain) <= TABLE_SIZE;
  return fit || !sitsByTeam(state) ? [going, coming] : [[...from[1]], [...to[1]]];
}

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
