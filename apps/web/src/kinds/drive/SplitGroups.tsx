import { isOver, newlyDividedTeams, splitGroups } from '@beetle/engine';
import { drive as words } from '../../i18n/compiled/drive.ts';
import { teams } from '../../i18n/compiled/teams.ts';
import { listed } from '../../i18n/lists.ts';
import { Name } from '../../room/Name.tsx';
import type { DriveProps } from './props.ts';
import { teamNames } from './teams/prizes.tsx';

/** Tells an organiser of those who should share a table in the next game, and cannot. */
export function SplitGroups({ state }: DriveProps) {
  const [parted, divided] = isOver(state)
    ? [[], []]
    : [splitGroups(state), newlyDividedTeams(state)];
  return (
    <div role="status">
      {divided.length > 0 && <p class="aside">{teams.large({ teams: teamNames(divided) })}</p>}
      {parted.map((group) => (
        <p key={group[0]} class="aside">
          {words.split({
            names: listed(group.map((seat) => <Name key={seat} state={state} seat={seat} />)),
          })}
        </p>
      ))}
    </div>
  );
}
