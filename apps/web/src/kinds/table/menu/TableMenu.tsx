import type { TableState } from '@beetle/engine';
import { LastChecked } from '../../../fairness/Badge.tsx';
import { AlbumRow } from '../../../play/menu/Album.tsx';
import { DrawingsRow } from '../../../play/menu/Drawings.tsx';
import { AddComputerRow, EndRow, PauseRow, PlaySeatRows } from '../../../play/menu/GameRows.tsx';
import { HowToPlayRow } from '../../../play/menu/HowToPlay.tsx';
import { ReplaysRow } from '../../../play/menu/Replays.tsx';
import { menuWith } from '../../../room/menu/Menu.tsx';
import { tableSettingsPage } from './TableSettings.tsx';

export const TableMenu = menuWith<TableState>({
  settingsPage: tableSettingsPage,
  HostRows: ({ state }) => (
    <>
      <PauseRow state={state} />
      <DrawingsRow />
    </>
  ),
  EndRow,
  PlayersRows: AddComputerRow,
  SeatRows: PlaySeatRows,
  Links: ({ state }) => (
    <>
      <HowToPlayRow />
      <AlbumRow />
      <ReplaysRow />
      <LastChecked state={state} />
    </>
  ),
});
