import { type DriveState, type Team, type TeamStanding, teamStandingsOf } from '@beetle/engine';
import type { Phrase } from '../../../i18n/icu.ts';
import { listed } from '../../../i18n/lists.ts';

/** The teams that have this rank. A team with no points has no prize. */
export const teamsPlaced = (state: DriveState, place: number): TeamStanding[] =>
  teamStandingsOf(state).filter(({ rank, average }) => rank === place && average > 0);

export const teamNames = (teams: readonly Team[]): Phrase =>
  listed(
    teams.map(({ id, name }) => (
      <bdi key={id} translate={false}>
        {name}
      </bdi>
    )),
  );
