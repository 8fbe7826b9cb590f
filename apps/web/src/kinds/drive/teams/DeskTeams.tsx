import { teamsOf } from '@beetle/engine';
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
    </>
  );
}
