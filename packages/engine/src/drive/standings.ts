import { sumOf } from '../dice/set.ts';
import type { SeatId } from '../lobby/seat.ts';
import { csvFile } from '../text/csv.ts';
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
}

const playedBy = ({ scores }: Pick<Standing, 'scores'>): number[] =>
  scores.filter((score) => score !== null);

/** Everyone seated, and anyone who played before leaving, from first to last. */
export function standingsOf({ seats, left, results, wins }: DriveState): Standing[] {
  const rowOf = ({ id, name }: (typeof seats)[number]) => {
    const scores = results.map((result) => result.scores[id] ?? null);
    return { seat: id, name, scores, total: sumOf(playedBy({ scores })), wins: wins[id] ?? 0 };
  };
  const rows = [...seats.map(rowOf), ...left.map(rowOf).filter((row) => playedBy(row).length > 0)];
  rows.sort((a, b) => b.total - a.total || b.wins - a.wins || a.seat - b.seat);
  return rows.map((row) => ({
    rank: 1 + rows.findIndex(({ total, wins }) => total === row.total && wins === row.wins),
    ...row,
  }));
}

/** The last of those who played the most games, since a latecomer has not earned it. Never a champion. */
export function boobyPrizeOf(standings: readonly Standing[]): Standing[] {
  const most = Math.max(...standings.map((row) => playedBy(row).length));
  const regulars = standings.filter((row) => playedBy(row).length === most);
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
