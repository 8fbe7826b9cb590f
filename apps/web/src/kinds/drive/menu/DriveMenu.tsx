import { choiceOf, type DriveState, SCORINGS } from '@beetle/engine';
import { LastChecked } from '../../../fairness/Badge.tsx';
import { organiser as words } from '../../../i18n/compiled/organiser.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { AlbumRow } from '../../../play/menu/Album.tsx';
import { EndRow } from '../../../play/menu/GameRows.tsx';
import { HowToPlayRow } from '../../../play/menu/HowToPlay.tsx';
import { ReplaysRow } from '../../../play/menu/Replays.tsx';
import {
  Choices,
  DurationPicker,
  PartyRows,
  TimerPicker,
  useSettings,
  WayRows,
} from '../../../play/menu/settings.tsx';
import { RulesPicker } from '../../../play/rules/RulesPicker.tsx';
import { menuWith } from '../../../room/menu/Menu.tsx';
import { GamesBox } from '../length/GamesBox.tsx';
import type { DriveProps } from '../props.ts';
import { SpeedPicker, TitleBox, TotalsRow } from '../setup.tsx';
import { awardsPage } from './Awards.tsx';
import { drivePage } from './drive-page.tsx';
import { helpersPage } from './Helpers.tsx';
import {
  DriveSeatRows,
  FinishRow,
  OrganiserRows,
  PaperLinks,
  RehearseRow,
} from './OrganiserRows.tsx';
import { PaperRows } from './paper.tsx';
import { tablesPage } from './Tables.tsx';
import { TeamsRow, teamsPage } from './Teams.tsx';

const PACES_MS = [0, 2000, 4000, 6000, 10_000];

function Settings({ state }: DriveProps) {
  const [settings, set] = useSettings(state.settings);
  const { pace, timer, scoring } = settings;
  return (
    <>
      <TitleBox state={state} />
      <GamesBox state={state} />
      <SpeedPicker settings={settings} onChoose={set} />
      <DurationPicker
        label={words.pace}
        hint={words.paceHint}
        usual={PACES_MS}
        chosen={pace}
        onChoose={(pace) => set({ pace })}
      />
      <TimerPicker chosen={timer} onChoose={(timer) => set({ timer })} />
      <PartyRows settings={state.settings} />
      {state.phase === 'playing' && <p class="aside">{words.rulesWait}</p>}
      <Choices
        label={words.scoring}
        hint={words.scoringHint[scoring]}
        options={SCORINGS}
        chosen={scoring}
        nameOf={(name) => words.scorings[name]}
        onChoose={(scoring) => set({ scoring })}
      />
      <TotalsRow state={state} />
      <WayRows settings={state.settings} />
      <RulesPicker chosen={choiceOf(settings)} terms={settings} onChoose={set} />
    </>
  );
}

const driveSettingsPage = drivePage(() => terms.settings, Settings);

export const DriveMenu = menuWith<DriveState>({
  settingsPage: driveSettingsPage,
  tablesPage,
  teamsPage,
  helpersPage,
  awardsPage,
  HostRows: OrganiserRows,
  EndRow: ({ state }) => (
    <>
      <FinishRow state={state} />
      <EndRow state={state} askEnd={words.askEnd} />
    </>
  ),
  PlayersRows: ({ state }) => (
    <>
      <PaperRows state={state} />
      <TeamsRow />
      <RehearseRow />
    </>
  ),
  SeatRows: DriveSeatRows,
  Links: ({ state }) => (
    <>
      <HowToPlayRow />
      <AlbumRow />
      <ReplaysRow />
      <LastChecked state={state} />
      <PaperLinks state={state} />
    </>
  ),
});
