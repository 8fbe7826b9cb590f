import {
  type DriveState,
  isSkipped,
  owedGames,
  type ResultLine,
  type SeatId,
  type Standing,
  totalGivers,
  totalOf,
} from '@beetle/engine';
import { paper as paperWords } from '../../../i18n/compiled/paper.ts';
import { print as words } from '../../../i18n/compiled/print.ts';
import { standings as standingsWords } from '../../../i18n/compiled/standings.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { sentences } from '../../../i18n/lists.ts';
import { useInBatches } from '../../../ui/batches.ts';
import { hasSkipped, isPartedByWins } from '../reasons.ts';
import { gamesBySheet } from './games.ts';
import * as css from './Rankings.module.css';

/** As many as fit beside a name across A4. */
const GAMES_ACROSS = 16;

interface RankingsProps {
  readonly standings: readonly Standing[];
  /** The same, or while nobody can be ranked, what is known. */
  readonly lines: readonly ResultLine[];
  readonly state: DriveState;
}

/** The ranking with every score. A long drive's games are shared evenly between several tables. */
export function Rankings({ standings, lines, state }: RankingsProps) {
  const sheets = gamesBySheet(state.results.length, GAMES_ACROSS);
  const drawn = useInBatches(lines, 30);
  const tables = sheets.map((games, index) => {
    const [first = 1] = games;
    const title =
      sheets.length > 1
        ? words.rankingOf({ count: games.length, first, last: first + games.length - 1 })
        : words.ranking;
    return <Ranking key={index} {...{ standings, lines, drawn, state, games, title }} />;
  });
  return <>{tables}</>;
}

interface RankingProps extends RankingsProps {
  /** The lines that are on the page so far. */
  readonly drawn: readonly ResultLine[];
  /** Counted from 1. */
  readonly games: readonly number[];
  readonly title: string;
}

const Ranking = ({ standings, lines, drawn, state, games, title }: RankingProps) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, and keys must reach it
  <section class={css.ranking} aria-label={title} tabIndex={0}>
    <h2>{title}</h2>
    <p>{keyTo({ standings, lines, state })}</p>
    <table>
      <thead>
        <tr>
          {[words.rank, words.name, words.total, words.won].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
          {games.map((game) => (
            <th key={game} scope="col" aria-label={terms.game({ number: game })}>
              {game}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {drawn.map(({ seat, rank, name, total, wins, scores }) => (
          <tr key={seat}>
            <td>{rank}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>
              <b>{total ?? '?'}</b>
            </td>
            <td>{wins}</td>
            {games.map((game) => (
              <td key={game}>{markOf(state, game, seat, scores[game - 1])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);

/** Explains only the marks that are used. */
const keyTo = ({ standings, lines, state }: RankingsProps) =>
  sentences(
    words.key,
    hasSkipped(state) && words.skippedKey,
    owedGames(state).length > 0 && words.owedKey,
    totalGivers(state).length > 0 && words.totalsKey,
    lines.length > standings.length && standingsWords.unranked,
    standings.some((row) => isPartedByWins(row, standings)) && standingsWords.tieBreak,
  );

function markOf(state: DriveState, game: number, seat: SeatId, score?: number | null) {
  const result = state.results[game - 1];
  const isMissing = score === null && result?.paper?.cards[seat] === null;
  if (isMissing && !result.paper?.deferred) return '?';
  if (isMissing && !totalOf(state, seat)?.skipped) return '+';
  if (isMissing || isSkipped(state, game, seat))
    return (
      <span role="img" aria-label={paperWords.skipped}>
        ×
      </span>
    );
  return result?.winner?.seat === seat ? <strong>{score}</strong> : (score ?? words.absent);
}
