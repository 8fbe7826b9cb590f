import type { SeatId } from '../../room/messages.ts';
import { type DriveState, type Seating, tableIndexOf } from './state.ts';
import { mixTeams } from './team-mixing.ts';

/**
 * The plan, with as few changes as will seat newcomers and leave `count` tables, all within one
 * player of each other. It takes no notice of groups.
 */
export function evenSeating(state: DriveState, count: number): Seating {
  const { seats, plan, settings, placed } = state;
  const ids = new Set(seats.map(({ id }) => id));
  // A table that is no longer needed goes from the end, so that the others keep their numbers.
  const tables = Array.from({ length: count }, (_, index) =>
    (plan[index] ?? []).filter((id) => ids.has(id)),
  );
  const sizes = evenSizes(tables, ids.size);
  const kept = tables.map((table, index) => trim(state, index, table, sizes[index] ?? 0));
  for (const id of kept.flat()) ids.delete(id);
  const standing = [...ids];
  const filled = kept.map((table, index) => [
    ...table,
    ...standing.splice(0, (sizes[index] ?? 0) - table.length),
  ]);
  const mixes = settings.teamSeating === 'mixed' && placed !== 'everyone' && ids.size > 0;
  return mixes ? mixTeams(state, filled, ids) : filled;
}

/** The tables that are fullest already get the spare chairs. */
function evenSizes(tables: Seating, players: number): number[] {
  const fullest = [...tables].sort((a, b) => b.length - a.length).slice(0, players % tables.length);
  return tables.map(
    (table) => Math.floor(players / tables.length) + Number(fullest.includes(table)),
  );
}

/** Someone who has just moved to a table is the last to be moved off it. */
export function trim(
  { game }: DriveState,
  index: number,
  table: readonly SeatId[],
  size: number,
): SeatId[] {
  if (table.length <= size) return [...table];
  const stayed = (id: SeatId) => game !== null && tableIndexOf(game, id) === index;
  const keep = [...table].sort((a, b) => Number(stayed(a)) - Number(stayed(b))).slice(0, size);
  return table.filter((id) => keep.includes(id));
}
