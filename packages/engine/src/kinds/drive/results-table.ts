import type { SeatId } from '../../room/messages.ts';
import { type Cell, csvFile } from '../../text/csv.ts';
import { isSkipped } from './progress.ts';
import { type ScoreLine, scoreLinesOf, standingsOf } from './standings.ts';
import type { DriveState } from './state.ts';
import { missingTotals, totalGivers, totalOf } from './totals.ts';

/** A line of the results. While a total is to come, nobody has a rank, and whoever is to give it has no total. */
export interface ResultLine extends Omit<ScoreLine, 'total'> {
  readonly rank: number | null;
  readonly total: number | null;
}

export function resultLinesOf(state: DriveState): ResultLine[] {
  const missing = new Set(missingTotals(state));
  if (missing.size === 0) return standingsOf(state);
  return scoreLinesOf(state).map((line) => ({
    ...line,
    rank: null,
    total: missing.has(line.seat) ? null : line.total,
  }));
}

/**
 * The results for a spreadsheet. Programs take every column after the fourth for a game, so only a
 * sheet for people has `notes`: a last column that explains a 0 or a blank, if any needs it.
 */
export function resultsRows(state: DriveState, { notes = false } = {}): Cell[][] {
  const lines = resultLinesOf(state);
  const givers = new Set(totalGivers(state));
  const remarks = lines.map(({ seat }) => (notes ? noteOn(state, seat, givers.has(seat)) : ''));
  const last = (text = '') => (remarks.some(Boolean) ? [text || null] : []);
  const games = state.results.map((_, index) => `Game ${index + 1}`);
  return [
    ['Rank', 'Name', 'Total', 'Games won', ...games, ...last('Notes')],
    ...lines.map(({ rank, name, total, wins, scores }, at) => [
      ...[rank, name, total, wins],
      ...scores,
      ...last(remarks[at]),
    ]),
  ];
}

function noteOn(state: DriveState, seat: SeatId, givesTotal: boolean): string {
  const cards = state.results.flatMap(({ paper }, at) => {
    if (isSkipped(state, at + 1, seat)) return `Game ${at + 1} skipped.`;
    return paper?.cards[seat] === null && !paper.deferred ? `Game ${at + 1} still owed.` : [];
  });
  return [...cards, ...(givesTotal ? [noteOnTotal(state, seat)] : [])].join(' ');
}

function noteOnTotal(state: DriveState, seat: SeatId): string {
  const total = totalOf(state, seat);
  if (!total) return 'Card total still to come.';
  return total.skipped ? 'Card total skipped.' : `Card total ${total.points}.`;
}

export const resultsCsv = (state: DriveState, options = { notes: false }): string =>
  csvFile(resultsRows(state, options));
