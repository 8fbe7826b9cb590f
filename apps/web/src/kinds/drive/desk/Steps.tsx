import type { SomeSettings } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { desk as words } from '../../../i18n/compiled/desk.ts';
import { drive } from '../../../i18n/compiled/drive.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { OwnSeat } from '../../../play/lobby/OwnSeat.tsx';
import { SettingsInForce } from '../../../play/lobby/SettingsInForce.tsx';
import { RoomCreature } from '../../../play/rules/RoomCreature.tsx';
import { useShownSettings } from '../../../play/shown-settings.ts';
import { useRoom } from '../../../room/session.ts';
import { Evening } from '../length/Evening.tsx';
import { MainAction } from '../MainAction.tsx';
import type { DriveProps } from '../props.ts';
import { SpeedPicker, TitleBox, TotalsRow } from '../setup.tsx';
import { TablesSoFar } from '../TablesSoFar.tsx';
import { NoWifi } from './NoWifi.tsx';
import { Attendance, Doors, MenuButton, PrintLinks } from './panels.tsx';
import * as css from './Steps.module.css';

/** These have controls of their own here, and so go unmentioned among the settings in force. */
const SHOWN_ABOVE = { games: 0, pace: 0, timer: 0 };

/** The desk before the first game: what to do, in the order in which to do it. */
export function Steps({ state }: DriveProps) {
  const room = useRoom();
  const settings = useShownSettings(state.settings);
  const set = (changes: SomeSettings) => room.act({ type: 'configure', ...changes });
  const hasPaper = room.onDevice || state.seats.some(({ paper }) => paper);
  return (
    <main class={css.setup}>
      <h1 class="unseen">{drive.desk}</h1>
      <ol class={css.steps}>
        <Step title={words.steps.creature}>
          <RoomCreature settings={state.settings} />
        </Step>
        <Step title={words.steps.name}>
          <TitleBox state={state} />
        </Step>
        <Step title={words.steps.rules}>
          {!room.onDevice && <SpeedPicker settings={settings} onChoose={set} />}
          <Evening state={state} />
          {hasPaper && <TotalsRow state={state} />}
          <SettingsInForce
            settings={{ ...settings, ...SHOWN_ABOVE, ...(hasPaper && { totalsAtEnd: false }) }}
          />
          <MenuButton place="settings" label={terms.settings} />
        </Step>
        <Step title={words.steps.players}>
          <Attendance state={state} />
          <OwnSeat state={state} />
          <NoWifi state={state} />
          <TablesSoFar state={state} />
        </Step>
        <Step title={words.steps.print}>
          <p class="hint">{words.printHint}</p>
          <PrintLinks state={state} />
        </Step>
        <Step title={words.steps.projector}>
          <Doors />
        </Step>
      </ol>
      <div class="dock">
        <MainAction state={state} />
      </div>
    </main>
  );
}

const Step = ({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}) => (
  <li>
    <h2>{title}</h2>
    {children}
  </li>
);
