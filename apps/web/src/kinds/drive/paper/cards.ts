import { anySeatOf, type DriveState, owedIn, type SeatId, tableIndexOf } from '@beetle/engine';
import { plainDigits } from '../../../i18n/digits.ts';
import { locale } from '../../../i18n/icu.ts';

/** Some paper players of one game. Only the latest game's tables are known. */
interface CardGroup {
  readonly table: number | null;
  readonly seats: readonly SeatId[];
}

/** Who handed in, or owes, a card for a game that has ended: by table and in its order, or else by name. */
export function cardGroupsOf(state: DriveState, number: number): CardGroup[] {
  const cards = state.results[number - 1]?.paper?.cards ?? {};
  const seats = Object.keys(cards).flatMap((seat) => anySeatOf(state, Number(seat)) ?? []);
  const ids = seats.sort((a, b) => a.name.localeCompare(b.name, locale())).map(({ id }) => id);
  const game = state.game?.number === number ? state.game : null;
  const seated = (game?.tables ?? []).map(({ players }, index) => ({
    table: index + 1,
    seats: players.map(({ seat }) => seat).filter((seat) => ids.includes(seat)),
  }));
  const rest = { table: null, seats: ids.filter((id) => !game || tableIndexOf(game, id) < 0) };
  return [...seated, rest].filter((group) => group.seats.length > 0);
}

/** The numbers of the tables that still owe a card for the last game. */
export function tablesOwing(state: DriveState): number[] {
  const owed = owedIn(state);
  return cardGroupsOf(state, state.results.length).flatMap(({ table, seats }) =>
    table !== null && seats.some((seat) => owed.includes(seat)) ? table : [],
  );
}

/** A score as typed on any keyboard, or null if it is not one from 0 to `full`. */
export function readScore(typed: string, full: number): number | null {
  const digits = plainDigits(typed);
  return /^\d+$/.test(digits) && Number(digits) <= full ? Number(digits) : null;
}
