import {
  anySeatOf,
  type DriveState,
  isSkipped,
  owedGames,
  owedIn,
  type SeatId,
} from '@beetle/engine';
import { plainDigits } from '../../../i18n/digits.ts';
import { locales } from '../../../i18n/icu.ts';

/** One paper player's card for one game. */
export interface Card {
  readonly game: number;
  readonly seat: SeatId;
}

export const keyOf = ({ game, seat }: Card): string => `${game}-${seat}`;

export const hasCard = (state: DriveState, { game, seat }: Card): boolean =>
  !!anySeatOf(state, seat) && seat in (state.results[game - 1]?.paper?.cards ?? {});

/** The score that is stored for a card. One that is owed or was skipped has none. */
export const scoreOn = (state: DriveState, { game, seat }: Card): number | null =>
  isSkipped(state, game, seat) ? null : (state.results[game - 1]?.paper?.cards[seat] ?? null);

/** Some paper players of one game. Only the latest game's tables are known. */
interface CardGroup {
  readonly table: number | null;
  readonly seats: readonly SeatId[];
}

/** Who handed in, or owes, a card for a game that has ended: by table and in its order, or else by name. */
export function cardGroupsOf(state: DriveState, number: number): CardGroup[] {
  const cards = state.results[number - 1]?.paper?.cards ?? {};
  const people = [...state.seats, ...state.left].filter(({ id }) => id in cards);
  const unplaced = new Set(people.map(({ id }) => id));
  const game = state.game?.number === number ? state.game : null;
  const seated = (game?.tables ?? []).map(({ players }, index) => ({
    table: index + 1,
    seats: players.map(({ seat }) => seat).filter((seat) => unplaced.delete(seat)),
  }));
  const { compare } = new Intl.Collator(locales());
  const others = people
    .filter(({ id }) => unplaced.has(id))
    .sort((a, b) => compare(a.name, b.name));
  const rest = { table: null, seats: others.map(({ id }) => id) };
  return [...seated, rest].filter((group) => group.seats.length > 0);
}

/** Every card that is owed, from the earliest game on. */
export const owedCards = (state: DriveState): Card[] =>
  owedGames(state).flatMap((game) => owedIn(state, game).map((seat) => ({ game, seat })));

/** A card to ask for. Where it has a table, it stands for all that the table owes. */
export interface Debt extends Card {
  readonly table: number | null;
}

/** Whom to ask for the cards that are owed: each table of the latest game, and anyone else by name. */
export const debtsOf = (state: DriveState): Debt[] =>
  owedGames(state).flatMap((game) => {
    const owed = owedIn(state, game);
    return cardGroupsOf(state, game).flatMap(({ table, seats }) =>
      seats
        .filter((seat) => owed.includes(seat))
        .slice(0, table === null ? undefined : 1)
        .map((seat) => ({ game, seat, table })),
    );
  });

/** A score as typed on any keyboard, or null if it is not one from 0 to `full`. */
export function readScore(typed: string, full: number): number | null {
  const digits = plainDigits(typed);
  return /^\d+$/.test(digits) && Number(digits) <= full ? Number(digits) : null;
}
