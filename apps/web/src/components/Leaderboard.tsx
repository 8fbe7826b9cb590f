import { type DriveState, type SeatId, type Standing, standingsOf } from '@beetle/engine';
import { lookClass } from '../art/look.ts';
import { standings as words } from '../words/standings.ts';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';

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

export function StandingRow({ row, own }: { readonly row: Standing; readonly own?: boolean }) {
  const { rank, seat, name, total, wins, scores } = row;
  const last = scores.length > 1 ? scores[scores.length - 1] : null;
  return (
    <li class={classes('standing', lookClass(seat))} aria-current={own || undefined}>
      <span class={`standing-rank rank-${rank}`}>{rank}</span>
      <bdi class="name">{name}</bdi>
      {wins > 0 && (
        <span class="standing-won" role="img" aria-label={words.gamesWon(wins)}>
          <Icon name="crown" />
          {wins > 1 && wins}
        </span>
      )}
      {typeof last === 'number' && (
        <span class="standing-last" role="img" aria-label={words.inLastGame(last)}>
          {words.lastGame(last)}
        </span>
      )}
      <strong class="standing-total" role="img" aria-label={words.points(total)}>
        {total}
      </strong>
    </li>
  );
}
