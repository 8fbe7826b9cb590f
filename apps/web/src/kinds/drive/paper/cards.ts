import {
  anySeatOf,
  type Card,
  type DriveState,
  isOver,
  owedGames,
  owedIn,
  owedTotals,
  type SeatId,
  totalGivers,
  totalRangeOf,
  untypedGamesOf,
} from '@beetle/engine';
import { plainDigits } from '../../../i18n/digits.ts';
import { byName } from '../../../i18n/lists.ts';

/** A total is one box for each player, whichever game it follows. */
export const keyOf = ({ game, seat, total }: Card): string => `${total ? 'total' : game}-${seat}`;

export const cardOf = ({ game, seat, total }: Card): Card => ({
  game,
  seat,
  ...(total && { total }),
});

export const hasCard = (state: DriveState, { game, seat, total }: Card): boolean =>
  !!anySeatOf(state, seat) &&
  (total
    ? untypedGamesOf(state, seat).length > 0
    : seat in (state.results[game - 1]?.paper?.cards ?? {}));

/** The least and the most that a card can hold. */
export const rangeOf = (state: DriveState, { game, seat, total }: Card): Range =>
  total ? totalRangeOf(state, seat) : { least: 0, most: state.results[game - 1]?.paper?.full ?? 0 };

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** One game's cards, or with `total` the totals that follow it. */
export type Round = Omit<Card, 'seat'>;

/** What the hall is handing in, or has just handed in. Between games, totals at the end ask for nothing. */
export function roundIn(state: DriveState): Round | null {
  const game = state.results.length;
  const paper = state.results.at(-1)?.paper;
  if (state.phase !== 'finished') return null;
  const isLastOwed = owedIn(state).length > 0;
  if (!isLastOwed && isOver(state) && totalGivers(state).length > 0) return { game, total: true };
  return paper && !paper.deferred ? { game } : null;
}

/** Some paper players of one game. Only the latest game's tables are known. */
interface CardGroup {
  readonly table: number | null;
  readonly seats: readonly SeatId[];
}

/** Who handed in, or owes, a card of a round: by table and in its order, or else by name. */
export function cardGroupsOf(state: DriveState, { game: number, total }: Round): CardGroup[] {
  const cards = state.results[number - 1]?.paper?.cards ?? {};
  const givers = new Set(total ? totalGivers(state) : Object.keys(cards).map(Number));
  const people = [...state.seats, ...state.left].filter(({ id }) => givers.has(id));
  const unplaced = new Set(people.map(({ id }) => id));
  const game = state.game?.number === number ? state.game : null;
  const seated = (game?.tables ?? []).map(({ players }, index) => ({
    table: index + 1,
    seats: players.map(({ seat }) => seat).filter((seat) => unplaced.delete(seat)),
  }));
  const others = people.filter(({ id }) => unplaced.has(id)).sort(byName());
  const rest = { table: null, seats: others.map(({ id }) => id) };
  return [...seated, rest].filter((group) => group.seats.length > 0);
}

const owedRounds = (state: DriveState): [Round, SeatId[]][] => [
  ...owedGames(state).map((game): [Round, SeatId[]] => [{ game }, owedIn(state, game)]),
  [{ game: state.results.length, total: true }, owedTotals(state)],
];

/** Every card that is owed, from the earliest game on, and then every total. */
export const owedCards = (state: DriveState): Card[] =>
  owedRounds(state).flatMap(([round, owed]) => owed.map((seat) => ({ ...round, seat })));

/** A card to ask for. Where it has a table, it stands for all that the table owes. */
export interface Debt extends Card {
  readonly table: number | null;
}

/** Whom to ask for the cards that are owed: each table of the latest game, and anyone else by name. */
export function debtsOf(state: DriveState): Debt[] {
  const rounds = owedRounds(state).filter(([, owed]) => owed.length > 0);
  // A table is named once, so totals wait for the last game's cards.
  const asked = owedIn(state).length > 0 ? rounds.filter(([{ total }]) => !total) : rounds;
  return asked.flatMap(([round, owed]) =>
    cardGroupsOf(state, round).flatMap(({ table, seats }) =>
      seats
        .filter((seat) => owed.includes(seat))
        .slice(0, table === null ? undefined : 1)
        .map((seat) => ({ ...round, seat, table })),
    ),
  );
}

/** A score as typed on any keyboard, or null if it is not one in the range. */
export function readScore(typed: string, { least, most }: Range): number | null {
  const digits = plainDigits(typed);
  const points = Number(digits);
  return /^\d+$/.test(digits) && points >= least && points <= most ? points : null;
}
