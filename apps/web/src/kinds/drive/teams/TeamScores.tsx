import { anySeatOf, teamStandingsOf } from '@beetle/engine';
import { teams as words } from '../../../i18n/compiled/teams.ts';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import * as css from '../Scores.module.css';
import { TeamRow } from './TeamRow.tsx';

const LEADERS = 3;

/** The leading teams, and this device's own wherever they rank. */
export function TeamScores({ state }: DriveProps) {
  const { seats, left = [] } = useRoom().view.you;
  const own = [...seats, ...left].map((seat) => anySeatOf(state, seat)?.team);
  const rows = teamStandingsOf(state).filter(({ id, rank }) => rank <= LEADERS || own.includes(id));
  if (rows.length === 0) return null;
  return (
    <section class="card">
      <h2>{words.heading}</h2>
      <p class="hint">{words.byAverage}</p>
      <ol class={css.leaderboard} aria-label={words.heading}>
        {rows.map((row) => (
          <TeamRow key={row.id} row={row} own={own.includes(row.id)} />
        ))}
      </ol>
    </section>
  );
}

/** Tells a guest who is waiting which family they have been put in, so that a mistake is seen. */
export function OwnTeams({ state }: DriveProps) {
  const ids = useRoom().view.you.seats.flatMap((seat) => anySeatOf(state, seat)?.team ?? []);
  return (
    <>
      {[...new Set(ids)].map((id) => (
        <p key={id} class="aside">
          {words.in({ team: <bdi translate={false}>{state.teams[id]}</bdi> })}
        </p>
      ))}
    </>
  );
}
