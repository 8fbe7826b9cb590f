import type { TeamStanding } from '@beetle/engine';
import { lookClass } from '../../../art/look.ts';
import { teams as words } from '../../../i18n/compiled/teams.ts';
import { decimal } from '../../../i18n/decimal.ts';
import { classes } from '../../../platform/classes.ts';
import { Icon } from '../../../ui/Icon.tsx';
import * as metalCss from '../metal.module.css';
import * as css from '../StandingRow.module.css';

/** As it is ranked, and as teams.csv has it. */
export const averageOf = ({ average }: TeamStanding): string => decimal(average, 2);

/** What a team's prize was for. */
export const earnedByTeam = (team: TeamStanding): string =>
  words.averageOf({ average: averageOf(team) });

/** A team has the colour of its first member. */
const teamLook = ({ members }: TeamStanding): string => lookClass(members[0] ?? 1);

export const TeamRow = ({ row, own }: { readonly row: TeamStanding; readonly own?: boolean }) => (
  <li class={classes(css.standing, teamLook(row))} aria-current={own || undefined}>
    <span class={classes(css.rank, metalCss.metal)} data-rank={row.rank}>
      {row.rank}
    </span>
    <bdi class="name" translate={false}>
      {row.name}
    </bdi>
    <span class={css.heads} role="img" aria-label={words.players({ count: row.players.length })}>
      <Icon name="players" />
      {row.players.length}
    </span>
    <strong class={css.total} role="img" aria-label={earnedByTeam(row)}>
      {averageOf(row)}
    </strong>
  </li>
);
