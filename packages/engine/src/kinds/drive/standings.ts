import { sumOf } from '../../dice/set.ts';
import type { SeatId } from '../../room/messages.ts';
import type { Seat } from '../../room/state.ts';
import { awaitsLastCards, isOver, isSkipped } from './progress.ts';
import type { DriveResult, DriveState } from './state.ts';
import { missingTotals, totalOf } from './totals.ts';

/** What one player has scored. */
export interface ScoreLine {
  readonly seat: SeatId;
  readonly name: string;
  readonly total: number;
  readonly wins: number;
  /** For each game that has ended: null if they were not in it, or if their score in it is not known. */
  readonly scores: readonly (number | null)[];
  /** How many games they have a score in, or left for their total. */
  readonly played: number;
  /** How many games they played to the end. None, if no card of theirs was ever handed in. */
  readonly seenOut: number;
}

export interface Standing extends ScoreLine {
  /** Counted from 1, and shared by those level on both total and wins. */
  readonly rank: number;
}

/** A name on the list whose every card was skipped may never have come. A win needs no card. */
function seenOutBy(state: DriveState, seat: SeatId, games: readonly number[]): number {
  const hasNoTotal = totalOf(state, seat)?.skipped;
  const isUnseen = (game: number) =>
    isSkipped(state, game, seat) ||
    (hasNoTotal && state.results[game - 1]?.scores[seat] === undefined);
  const skipped = games.filter(isUnseen).length;
  if (skipped > 0 && skipped + (state.wins[seat] ?? 0) >= games.length) return 0;
  return games.filter((game) => !state.results[game - 1]?.left?.includes(seat)).length;
}

function lineOf(state: DriveState, { id: seat, name }: Seat): ScoreLine {
  const isLeft = ({ paper }: DriveResult) => paper?.deferred && paper.cards[seat] === null;
  const scores = state.results.map(
    (result) => result.scores[seat] ?? (isLeft(result) && result.paper?.byWins ? 0 : null),
  );
  const games = state.results.flatMap((result, at) =>
    scores[at] !== null || isLeft(result) ? at + 1 : [],
  );
  const card = totalOf(state, seat);
  const besides = scores.map((score, at) => (card?.games.includes(at + 1) ? 0 : (score ?? 0)));
  const total = sumOf(besides) + (card?.points ?? 0);
  const [played, seenOut] = [games.length, seenOutBy(state, seat, games)];
  return { seat, name, scores, played, seenOut, total, wins: state.wins[seat] ?? 0 };
}

/** Everyone who has played, and until the end anyone else who is seated. */
export function scoreLinesOf(state: DriveState): ScoreLine[] {
  const closed = isOver(state) && !awaitsLastCards(state) && state.revision >= 2;
  const linesOf = (seats: readonly Seat[]) => seats.map((seat) => lineOf(state, seat));
  return [
    ...linesOf(state.seats).filter(({ played }) => !closed || played > 0),
    ...linesOf(state.left).filter(({ played }) => played > 0),
  ];
}

/** The same, from first to last. While a total is to come there is no telling who leads, so nobody is ranked. */
export function standingsOf(state: DriveState): Standing[] {
  if (missingTotals(state).length > 0) return [];
  const rows = scoreLinesOf(state);
  rows.sort((a, b) => b.total - a.total || b.wins - a.wins || a.seat - b.seat);
  let rank = 0;
  return rows.map((row, at) => {
    const above = rows[at - 1];
    if (above?.total !== row.total || above.wins !== row.wins) rank = at + 1;
    return { rank, ...row };
  });
}

/**
 * The last of those who saw out the most games, since a latecomer or a leaver has not earned it.
 * Never a champion.
 */
export function boobyPrizeOf(standings: readonly Standing[]): Standing[] {
  const most = Math.max(...standings.map(({ seenOut }) => seenOut));
  const regulars = standings.filter(({ seenOut }) => seenOut === most);
  const last = regulars[regulars.length - 1]?.rank;
  return last === 1 ? [] : regulars.filter(({ rank }) => rank === last);
}
