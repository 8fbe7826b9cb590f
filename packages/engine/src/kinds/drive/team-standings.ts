import { sumOf } from '../../dice/set.ts';
import type { SeatId } from '../../room/messages.ts';
import { type Cell, csvFile } from '../../text/csv.ts';
import { isSkipped } from './progress.ts';
import { type Standing, standingsOf } from './standings.ts';
import type { DriveState } from './state.ts';
import { type Team, teamsOf } from './teams.ts';
import { totalOf } from './totals.ts';

export interface TeamStanding extends Team {
  /** Counted from 1, and shared by teams whose averages are the same. */
  readonly rank: number;
  /** The members who have played. */
  readonly players: readonly SeatId[];
  /** Of the players' totals, to two decimals. */
  readonly average: number;
}

function hasGivenTotal(state: DriveState, seat: SeatId): boolean {
  const total = totalOf(state, seat);
  return !!total && !total.skipped;
}

/** A name on the list whose every card was skipped may never have come, and must not cost its family. */
const hasPlayed = (state: DriveState, { seat, scores, seenOut }: Standing): boolean =>
  seenOut > 0 ||
  hasGivenTotal(state, seat) ||
  scores.some((score, index) => score !== null && !isSkipped(state, index + 1, seat));

/** Every team of which anyone has played, from first to last. */
export function teamStandingsOf(
  state: DriveState,
  standings?: readonly Standing[],
): TeamStanding[] {
  const teams = teamsOf(state);
  if (teams.length === 0) return [];
  const played = (standings ?? standingsOf(state)).filter((row) => hasPlayed(state, row));
  const totals = new Map(played.map(({ seat, total }) => [seat, total]));
  const rows = teams.flatMap((team) => {
    const players = team.members.filter((seat) => totals.has(seat));
    const sum = sumOf(players.map((seat) => totals.get(seat) ?? 0));
    const average = Math.round((100 * sum) / players.length) / 100;
    return players.length > 0 ? { ...team, players, average } : [];
  });
  rows.sort((a, b) => b.average - a.average || a.id - b.id);
  return rows.map((row) => ({
    rank: 1 + rows.findIndex(({ average }) => average === row.average),
    ...row,
  }));
}

/** The teams' standings as a spreadsheet's rows. `written` gives an average's cell. */
export const teamRows = (state: DriveState, written: (average: number) => Cell): Cell[][] => [
  ['Rank', 'Team', 'Players', 'Average'],
  ...teamStandingsOf(state).map((row) => [
    row.rank,
    row.name,
    row.players.length,
    written(row.average),
  ]),
];

export const teamsCsv = (state: DriveState): string =>
  csvFile(teamRows(state, (average) => average.toFixed(2)));
