import type { SeatId } from '../../room/messages.ts';
import type { DriveState, Seating } from './state.ts';

/**
 * A list has each family in a run, which would fill a table. So each of the `newcomers` who sits
 * with their team changes places with the nearest other, where that leaves fewer who do.
 */
export function mixTeams({ seats }: DriveState, seating: Seating, newcomers: Set<SeatId>): Seating {
  const teamOf = new Map(seats.map(({ id, team }) => [id, team]));
  const tables = seating.map((table) => [...table]);
  const matesAt = (table: readonly SeatId[], seat: SeatId, besides: SeatId) =>
    table.filter((id) => id !== besides && teamOf.get(id) && teamOf.get(id) === teamOf.get(seat))
      .length;
  function part(seat: SeatId, home: SeatId[], others: SeatId[][]): boolean {
    const mates = matesAt(home, seat, seat);
    for (const table of mates > 0 && newcomers.has(seat) ? others : []) {
      const gains = (id: SeatId) =>
        mates + matesAt(table, id, id) > matesAt(table, seat, id) + matesAt(home, id, seat);
      const other = table.find(
        (id) => newcomers.has(id) && teamOf.get(id) !== teamOf.get(seat) && gains(id),
      );
      if (other === undefined) continue;
      home[home.indexOf(seat)] = other;
      table[table.indexOf(other)] = seat;
      return true;
    }
    return false;
  }
  function mix(table: SeatId[], index: number): boolean[] {
    const others = [...tables.slice(index + 1), ...tables.slice(0, index).reverse()];
    return [...table].reverse().map((seat) => part(seat, table, others));
  }
  // Every change leaves fewer together, so this ends.
  while (tables.flatMap(mix).includes(true));
  return tables;
}
