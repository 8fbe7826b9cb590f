import { sitsByTeam, TABLE_SIZE, teamsOf } from '@beetle/engine';
import { teams as words } from '../../../i18n/compiled/teams.ts';
import { useShownSettings } from '../../../play/shown-settings.ts';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import { TeamQuestion } from './TeamQuestion.tsx';

/** What an organiser should know of a drive's families, and the question until play begins. */
export function DeskTeams({ state }: DriveProps) {
  const room = useRoom();
  const { teamSeating } = useShownSettings(state.settings);
  const teams = teamsOf(state);
  const outside = state.seats.filter(({ team, computer }) => !team && !computer).length;
  const here = new Set(state.seats.map(({ id }) => id));
  const large = teams.filter(
    ({ members }) => members.filter((id) => here.has(id)).length > TABLE_SIZE,
  ).length;
  return (
    <>
      <p>{words.count({ count: teams.length })}</p>
      {outside > 0 && <p class="hint">{words.outside({ count: outside })}</p>}
      {!state.game && (
        <TeamQuestion
          chosen={teamSeating}
          onChoose={(chosen) => room.act({ type: 'configure', teamSeating: chosen })}
        />
      )}
      {!state.game && large > 0 && sitsByTeam(state) && (
        <p class="aside">{words.large({ count: large })}</p>
      )}
    </>
  );
}
