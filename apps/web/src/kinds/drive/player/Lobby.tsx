import { rulesOf, sitsByTeam } from '@beetle/engine';
import { drive as words } from '../../../i18n/compiled/drive.ts';
import { room as roomWords } from '../../../i18n/compiled/room.ts';
import { teams } from '../../../i18n/compiled/teams.ts';
import { Doorstep } from '../../../play/lobby/Doorstep.tsx';
import { OwnSeat } from '../../../play/lobby/OwnSeat.tsx';
import { SettingsInForce } from '../../../play/lobby/SettingsInForce.tsx';
import { WaitForHost } from '../../../play/lobby/WaitForHost.tsx';
import { RulesCard } from '../../../play/rules/Rules.tsx';
import { HeadCount } from '../../../room/HeadCount.tsx';
import { WatchLink } from '../../../room/inviting/Invite.tsx';
import { isNewcomer } from '../../../room/seats.ts';
import { useRoom } from '../../../room/session.ts';
import * as layoutCss from '../layout.module.css';
import { ListedNames } from '../paper/ListedNames.tsx';
import type { DriveProps } from '../props.ts';
import { TablesSoFar } from '../TablesSoFar.tsx';
import { OwnTeams } from '../teams/TeamScores.tsx';

/** A guest's wait for the first game. */
export function Lobby({ state }: DriveProps) {
  const { code, view } = useRoom();
  const { settings } = state;
  const heading = (
    <h1 class={settings.title ? layoutCss.notice : 'unseen'} dir="auto">
      {settings.title || roomWords.title({ code })}
    </h1>
  );
  if (isNewcomer(view.you)) {
    return (
      <Doorstep state={state}>
        {heading}
        <ListedNames state={state} />
      </Doorstep>
    );
  }
  return (
    <main class={layoutCss.drive}>
      <div class={layoutCss.column}>
        {heading}
        <OwnSeat state={state} />
        <OwnTeams state={state} />
        <ListedNames state={state} />
        <h2 class={layoutCss.count}>
          <HeadCount state={state} />
        </h2>
        <TablesSoFar state={state} />
      </div>
      <div class={layoutCss.column}>
        <RulesCard rules={rulesOf(settings)} />
        <p>{words.howItWorks}</p>
        {sitsByTeam(state) && <p>{teams.means.together}</p>}
        <SettingsInForce settings={settings} seats={state.seats} />
        <WatchLink />
      </div>
      <div class="dock">
        <WaitForHost />
      </div>
    </main>
  );
}
