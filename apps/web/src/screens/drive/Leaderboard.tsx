import { type DriveState, type SeatId, standingsOf } from '@beetle/engine';
import { StandingRow } from '../../components/StandingRow.tsx';
import { standings as words } from '../../words/standings.ts';

interface LeaderboardProps {
  readonly state: DriveState;
  /** How many rows to show from the top. */
  readonly limit?: number;
  /** Seats that stand out, and are shown wherever they rank. */
  readonly highlight?: readonly SeatId[];
}

/** A drive's standings, from first to last. */
export function Leaderboard({ state, limit = Infinity, highlight = [] }: LeaderboardProps) {
  const rows = standingsOf(state).filter(
    ({ seat }, index) => index < limit || highlight.includes(seat),
  );
  return (
    <ol class="leaderboard" aria-label={words.leaderboard}>
      {rows.map((row) => (
        <StandingRow key={row.seat} row={row} own={highlight.includes(row.seat)} />
      ))}
    </ol>
  );
}
