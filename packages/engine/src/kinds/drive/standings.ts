import { sumOf } from '../../dice/set.ts';
import type { SeatId } from '../../room/messages.ts';
import { csvFile } from '../../text/csv.ts';
import { awaitsLastCards, isOver, isSkipped } from './progress.ts';
import type { DriveState } from './state.ts';

export interface Standing {
  /** Counted from 1, and shared by those level on both total and wins. */
  readonly rank: number;
  readonly seat: SeatId;
  readonly name: string;
  readonly total: number;
  readonly wins: number;
  /** For each game that has ended: null if they were not in it. */
  readonly scores: readonly (number | null)[];
  /** How many games they played to the end. None, if no card of theirs was ever handed in. */
  readonly seenOut: number;
}

const playedBy = ({ scores }: Pick<Standing, 'scores'>): number[] =>
  scores.filter((score) => score !== null);

/** A name on the list whose every card was skipped may never have come. A win needs no card. */
function seenOutBy(state: DriveState, seat: SeatId): number {
  const games = state.results.flatMap(({ scores }, at) => (seat in scores ? at + 1 : []));
  const skipped = games.filter((game) => isSkipped(state, game, seat)).length;
  if (skipped > 0 && skipped + (state.wins[seat] ?? 0) >= games.length) return 0;
  return games.filter((game) => !state.results[game - 1]?.left?.includes(seat)).length;
}

/** Everyone who has played, and until the end anyone else who is seated, from first to last. */
export function standingsOf(state: DriveState): Standing[] {
  const { seats, left, results, wins } = state;
  const rowOf = ({ id, name }: (typeof seats)[number]) => {
    const scores = results.map((result) => result.scores[id] ?? null);
    const seenOut = seenOutBy(state, id);
    const total = sumOf(playedBy({ scores }));
    return { seat: id, name, scores, seenOut, total, wins: wins[id] ?? 0 };
  };
  const played = (row: Pick<Standing, 'scores'>) => playedBy(row).length > 0;
  const closed = isOver(state) && !awaitsLastCards(state) && state.revision >= 2;
  const rows = [
    ...seats.map(rowOf).filter((row) => !closed || played(row)),
    ...left.map(rowOf).filter(played),
  ];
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

/** The standings as a file for a spreadsheet. */
export const resultsCsv = (state: DriveState): string =>
  csvFile([
    ['Rank', 'Name', 'Total', 'Games won', ...state.results.map((_, index) => `Game ${index + 1}`)],
    ...standingsOf(state).map(({ rank, name, total, wins, scores }) => [
      rank,
      name,
      total,
      wins,
      ...scores,
    ]),
  ]);
