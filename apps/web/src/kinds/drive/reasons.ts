import {
  bestDrawn,
  type DriveState,
  isVotingClosed,
  owedGames,
  owedTotals,
  type Standing,
  totalOf,
} from '@beetle/engine';
import { common } from '../../i18n/compiled/common.ts';
import { print } from '../../i18n/compiled/print.ts';
import { standings as words } from '../../i18n/compiled/standings.ts';
import { terms } from '../../i18n/compiled/terms.ts';

// Why the standings are as they are.

/** Whether someone of another rank has the same points, so that only the games won part them. */
export const isPartedByWins = (row: Standing, standings: readonly Standing[]): boolean =>
  standings.some(({ total, rank }) => total === row.total && rank !== row.rank);

/** What earned a rank: its points, and the games won where they decided it. */
export function earnedBy(row: Standing, standings: readonly Standing[]): string {
  const points = terms.points({ count: row.total });
  return isPartedByWins(row, standings)
    ? `${points} · ${words.gamesWon({ count: row.wins })}`
    : points;
}

/** Names the games whose cards are owed, if any are, or else says that totals are. */
export function owedNotice(state: DriveState) {
  const games = owedGames(state);
  const totals = games.length === 0 && owedTotals(state).length;
  if (totals) return print.totalsOwed({ count: totals });
  return (
    games.length > 0 && print.cardsOwed({ count: games.length, games: games.join(common.comma) })
  );
}

/** Whether somebody leads the vote for the best drawn, and another vote could still change who. */
export const isLeadOpen = (state: DriveState): boolean =>
  state.settings.drawing && !isVotingClosed(state) && bestDrawn(state).length > 0;

export const hasSkipped = (state: DriveState): boolean =>
  state.results.some(({ paper }) => paper?.skipped?.length) ||
  Object.keys(state.totals).some((seat) => totalOf(state, Number(seat))?.skipped);
