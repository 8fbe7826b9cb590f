import { rulesOf } from '@beetle/engine';
import { lobby } from '../../i18n/compiled/lobby.ts';
import { room as words } from '../../i18n/compiled/room.ts';
import { openMenu } from '../../navigation/open-menu.ts';
import { AddComputer } from '../../play/lobby/AddComputer.tsx';
import { Doorstep } from '../../play/lobby/Doorstep.tsx';
import { OwnSeat } from '../../play/lobby/OwnSeat.tsx';
import { SettingsInForce } from '../../play/lobby/SettingsInForce.tsx';
import { StartButton } from '../../play/lobby/StartButton.tsx';
import { WaitForHost } from '../../play/lobby/WaitForHost.tsx';
import { RoomCreature } from '../../play/rules/RoomCreature.tsx';
import { Rules } from '../../play/rules/Rules.tsx';
import { Invite, WatchLink } from '../../room/inviting/Invite.tsx';
import { isNewcomer } from '../../room/seats.ts';
import { useRoom } from '../../room/session.ts';
import { GameChoice } from './GameChoice.tsx';
import * as css from './Lobby.module.css';
import type { TableRoomProps } from './props.ts';
import { Seats } from './Seats.tsx';

export function Lobby({ state }: TableRoomProps) {
  const { code, view, onDevice } = useRoom();
  const { host } = view.you;
  const rules = rulesOf(state.settings);
  const heading = <h1 class="unseen">{words.title({ code })}</h1>;
  if (isNewcomer(view.you)) return <Doorstep state={state}>{heading}</Doorstep>;
  return (
    <main class={css.lobby}>
      {heading}
      <div class={css.lobbyDoor}>
        {host && !onDevice && <Invite />}
        <OwnSeat state={state} />
        {host ? <GameChoice state={state} /> : <WatchLink />}
        {host && <RoomCreature settings={state.settings} />}
      </div>
      <Seats class={css.seats} layout="lobby" state={state} rules={rules} />
      <div class={css.rules}>
        <SettingsInForce settings={state.settings} />
        <Rules rules={rules} />
        {host && (
          <div class={css.options}>
            <button type="button" class="button quiet" onClick={() => openMenu('settings')}>
              {lobby.changeRules}
            </button>
            <AddComputer state={state} />
          </div>
        )}
      </div>
      <div class="dock">
        {host ? <StartButton state={state} label={words.start} /> : <WaitForHost />}
      </div>
    </main>
  );
}
