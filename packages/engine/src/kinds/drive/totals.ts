import { sumOf } from '../../dice/set.ts';
import type { Removed, Restored, RoomEvent, SeatId } from '../../room/messages.ts';
import type { DriveResult, DriveState, Total, Totalled } from './state.ts';

// Totals at the end: one number for each paper player, in place of a card for each game.

/** The games that add up on a seat's card. Where only wins score, the room knows the points already. */
const cardGamesOf = ({ results }: DriveState, seat: SeatId): number[] =>
  results.flatMap(({ paper }, at) => (paper && !paper.byWins && seat in paper.cards ? at + 1 : []));

/** The games in which a seat's score was left for its total. */
export const untypedGamesOf = ({ results }: DriveState, seat: SeatId): number[] =>
  results.flatMap((result, at) => (isUntyped(result, seat) ? at + 1 : []));

const isUntyped = ({ paper }: DriveResult, seat: SeatId): boolean =>
  !!paper?.deferred && !paper.byWins && paper.cards[seat] === null;

/** What a card can add up to over some games, given the wins and scores that are known. */
export function totalRangeOf(state: DriveState, seat: SeatId, games = cardGamesOf(state, seat)) {
  const papers = games.flatMap((game) => state.results[game - 1]?.paper ?? []);
  const unknown = papers.filter(
    ({ cards, skipped }) => cards[seat] === null || skipped?.includes(seat),
  );
  const least = sumOf(papers.map(({ cards }) => cards[seat] ?? 0));
  return { least, most: least + sumOf(unknown.map(({ full }) => full)) };
}

/**
 * A seat's total, with any cards that were typed for later games. Null if it has none, or if another
 * game, a hand-back or a correction has since made it wrong.
 */
export function totalOf(state: DriveState, seat: SeatId): Total | null {
  const total = state.totals[seat];
  if (!total) return null;
  const [games, last] = [cardGamesOf(state, seat), total.games.at(-1) ?? 0];
  const covered = games.filter((game) => game <= last);
  const lastUntyped = untypedGamesOf(state, seat).at(-1) ?? Infinity;
  if (lastUntyped > last || covered.join() !== total.games.join()) return null;
  if (!total.skipped && wonOf(state, seat, covered).join() !== total.won.join()) return null;
  const { least, most } = totalRangeOf(state, seat, covered);
  const points = total.skipped ? least : total.points;
  const later = totalRangeOf(state, seat, games.slice(covered.length)).least;
  return points >= least && points <= most ? { ...total, games, points: points + later } : null;
}

const wonOf = ({ winners }: DriveState, seat: SeatId, games: readonly number[]): number[] =>
  games.filter((game) => winners[game] === seat);

/** Everyone who has a total to give, whether or not it is in. */
export function totalGivers({ seats, left, results }: DriveState): SeatId[] {
  const deferred = results.filter(({ paper }) => paper?.deferred);
  return [...seats, ...left]
    .map(({ id }) => id)
    .filter((seat) => deferred.some((result) => isUntyped(result, seat)));
}

/** Those whose totals are not in. While there are any, nobody can be ranked. */
export const missingTotals = (state: DriveState): SeatId[] =>
  totalGivers(state).filter((seat) => !totalOf(state, seat));

/** Applies the part of an event that is about totals. */
export function evolveTotals(state: DriveState, event: RoomEvent, before: DriveState): DriveState {
  switch (event.type) {
    case 'totalled':
      return withTotalled(state, event);
    case 'configured':
      return state.settings.totalsAtEnd && !before.settings.totalsAtEnd ? deferred(state) : state;
    case 'removed':
      return cardGamesOf(before, event.seat).length > 0 ? handedBack(state, event) : state;
    case 'restored':
      return parted(state, event);
    default:
      return state;
  }
}

function withTotalled(state: DriveState, { seat, points, skipped, by }: Totalled): DriveState {
  const games = cardGamesOf(state, seat);
  const marks = { won: wonOf(state, seat, games), ...(skipped && { skipped }), ...(by && { by }) };
  return withTotal(state, seat, points === null ? null : { points, games, ...marks });
}

function withTotal(state: DriveState, seat: SeatId, total?: Total | null): DriveState {
  const { [seat]: _, ...totals } = state.totals;
  return { ...state, totals: total ? { ...totals, [seat]: total } : totals };
}

/** An organiser who turns to totals while the hall waits for cards wants that wait over. */
function deferred(state: DriveState): DriveState {
  const results = state.results.map((result): DriveResult => {
    const { paper } = result;
    const waits = paper && Object.values(paper.cards).includes(null);
    return waits ? { ...result, paper: { ...paper, deferred: true } } : result;
  });
  return { ...state, results };
}

/** A total goes where its cards go. */
function handedBack(state: DriveState, { seat, into }: Removed): DriveState {
  if (into === undefined) return state;
  const totalsAside = { ...state.totalsAside, [seat]: state.totals[into] ?? null };
  return withTotal({ ...state, totalsAside }, into, state.totals[seat]);
}

function parted(state: DriveState, { seat, from }: Restored): DriveState {
  const { [seat]: former, ...totalsAside } = state.totalsAside;
  if (!from || former === undefined) return state;
  const returned = withTotal({ ...state, totalsAside }, seat, state.totals[from.seat]);
  return withTotal(returned, from.seat, former);
}
