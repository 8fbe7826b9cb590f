import type { DriveResult, Standing } from '@beetle/engine';
import { print as words } from '../../../i18n/compiled/print.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { gamesBySheet } from './games.ts';
import * as css from './Rankings.module.css';

/** As many as fit beside a name across A4. */
const GAMES_ACROSS = 16;

interface RankingsProps {
  readonly standings: readonly Standing[];
  readonly results: readonly DriveResult[];
}

/** The ranking with every score. A long drive's games are shared evenly between several tables. */
export function Rankings({ standings, results }: RankingsProps) {
  const sheets = gamesBySheet(results.length, GAMES_ACROSS);
  const tables = sheets.map((games, index) => {
    const [first = 1] = games;
    const title =
      sheets.length > 1
        ? words.rankingOf({ count: games.length, first, last: first + games.length - 1 })
        : words.ranking;
    return <Ranking key={index} {...{ standings, results, games, title }} />;
  });
  return <>{tables}</>;
}

interface RankingProps extends RankingsProps {
  /** Counted from 1. */
  readonly games: readonly number[];
  readonly title: string;
}

const Ranking = ({ standings, results, games, title }: RankingProps) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, and keys must reach it
  <section class={css.ranking} aria-label={title} tabIndex={0}>
    <h2>{title}</h2>
    <p>{words.key}</p>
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
        {standings.map(({ seat, rank, name, total, wins, scores }) => (
          <tr key={seat}>
            <td>{rank}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>
              <b>{total}</b>
            </td>
            <td>{wins}</td>
            {games.map((game) => {
              const score = scores[game - 1] ?? words.absent;
              const won = results[game - 1]?.winner?.seat === seat;
              return <td key={game}>{won ? <strong>{score}</strong> : score}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);
