import { type Standing, type TeamStanding, teamStandingsOf } from '@beetle/engine';
import { drive } from '../../../i18n/compiled/drive.ts';
import { print } from '../../../i18n/compiled/print.ts';
import { teams as words } from '../../../i18n/compiled/teams.ts';
import { listed } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import type { DriveProps } from '../props.ts';
import { averageOf } from '../teams/TeamRow.tsx';
import * as css from './Rankings.module.css';

/** The teams' ranking, with the totals that each average was taken of. */
export function TeamTable({ state, standings }: DriveProps & { readonly standings: Standing[] }) {
  const rows = teamStandingsOf(state, standings);
  if (rows.length === 0) return null;
  const playersOf = ({ players }: TeamStanding) =>
    standings
      .filter(({ seat }) => players.includes(seat))
      .map(({ seat, name, total }) => (
        <span key={seat}>
          <bdi>{name}</bdi>&nbsp;{total}
        </span>
      ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, and keys must reach it
    <section class={classes(css.ranking, css.teams)} aria-label={words.heading} tabIndex={0}>
      <h2>{words.heading}</h2>
      <p>{words.byAverage}</p>
      <table>
        <thead>
          <tr>
            {[print.rank, words.one, words.average, drive.players].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <td>{row.rank}</td>
              <th scope="row">
                <bdi>{row.name}</bdi>
              </th>
              <td>
                <b>{averageOf(row)}</b>
              </td>
              <td>{listed(playersOf(row))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
