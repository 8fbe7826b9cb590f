import type { SeatId } from '../../room/messages.ts';
import { trim } from './even-seating.ts';
import { type DriveState, type Seating, TABLE_SIZE, tablesBySeat } from './state.ts';

/**
 * The plan, changed so that each group shares a table, and then as even as the groups allow.
 * `even` is the seating without them. It gives the number of tables, and a place to newcomers.
 */
export function groupSeating(state: DriveState, groups: Seating, even: Seating): Seating {
  const here = new Set(even.flat());
  const plan = even.map((_, index) => (state.plan[index] ?? []).filter((id) => here.has(id)));
  const [planned, evened] = [tablesBySeat(plan), tablesBySeat(even)];
  const homeOf = (seats: readonly SeatId[]) =>
    [...seats.map((id) => planned.get(id)), ...seats.map((id) => evened.get(id))].find(
      (index) => index !== undefined,
    ) ?? 0;
  const tables = seatGroups(fitting(groups, even.length), even, homeOf);
  const grouped = new Set(tables.flat());
  const singles = plan.map((table) => table.filter((id) => !grouped.has(id)));
  const chairs = chairsFor(tables, singles, here.size - grouped.size);
  for (const [index, table] of tables.entries()) {
    table.push(...trim(state, index, singles[index] ?? [], (chairs[index] ?? 0) - table.length));
  }
  const seated = new Set(tables.flat());
  for (const id of [...here].filter((each) => !seated.has(each))) {
    nearest(tables, homeOf([id]), (table, index) => table.length < (chairs[index] ?? 0))?.push(id);
  }
  return tables.map((table, index) => {
    const kept = (plan[index] ?? []).filter((id) => table.includes(id));
    return [...new Set([...kept, ...table])];
  });
}

/** How many tables some groups need, where a pair takes half of one. */
export const tablesTakenBy = (groups: Seating): number =>
  groups.reduce((sum, { length }) => sum + (length === 2 ? 0.5 : 1), 0);

/** Only threes waste chairs, so the newest of them lose a member until the rest can be seated. */
function fitting(groups: Seating, tables: number): Seating {
  const kept = groups.map((group) => group.slice(0, TABLE_SIZE));
  for (const group of [...kept].reverse()) {
    if (group.length === 3 && tablesTakenBy(kept) > tables) group.pop();
  }
  return kept;
}

/** Largest first. Two pairs share a table only if that leaves the tables as even as they can be. */
function seatGroups(
  groups: Seating,
  even: Seating,
  homeOf: (group: readonly SeatId[]) => number,
): SeatId[][] {
  const tables = even.map((): SeatId[] => []);
  const fullIn = (seating: Seating) => seating.filter(({ length }) => length === TABLE_SIZE).length;
  for (const group of [...groups].sort((a, b) => b.length - a.length)) {
    const mayShare = fullIn(tables) < fullIn(even) || tables.every(({ length }) => length > 0);
    const fits = ({ length }: readonly SeatId[]) =>
      length === 0 || (mayShare && length + group.length <= TABLE_SIZE);
    nearest(tables, homeOf(group), fits)?.push(...group);
  }
  return tables;
}

/** Each table's size. A spare chair goes to the smallest, and there to someone who expects one. */
function chairsFor(groups: Seating, singles: Seating, spare: number): number[] {
  const tables = groups.map(({ length }, index) => ({
    size: length,
    waiting: singles[index]?.length ?? 0,
  }));
  for (let chair = 0; chair < spare; chair++) {
    const table = tables.reduce((a, b) => ((b.size - a.size || a.waiting - b.waiting) < 0 ? b : a));
    table.size++;
    table.waiting--;
  }
  return tables.map(({ size }) => size);
}

/** The first table that suits, looking outwards round the ring from the index `home`. */
function nearest(
  tables: readonly SeatId[][],
  home: number,
  suits: (table: readonly SeatId[], index: number) => boolean,
): SeatId[] | undefined {
  for (let step = 0; step < tables.length; step++) {
    const offset = step % 2 === 0 ? step / 2 : -(step + 1) / 2;
    const index = (home + offset + tables.length) % tables.length;
    const table = tables[index];
    if (table && suits(table, index)) return table;
  }
  return undefined;
}
