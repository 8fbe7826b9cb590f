import type { RoomKind, RoomState, Seat } from '@beetle/engine';
import type { FunctionComponent } from 'preact';
import type { Page } from './context.ts';
import { DriveSeatRows, OrganiserRows, PaperLinks, RehearseRow } from './drive/rows.tsx';
import { driveSettingsPage } from './drive/Settings.tsx';
import { tablesPage } from './drive/Tables.tsx';
import { OddsRow } from './OddsRow.tsx';
import { AddComputer, GameRows, PlaySeatRows } from './play.tsx';
import { tableSettingsPage } from './TableSettings.tsx';

type Section<Kind extends RoomKind, Props = unknown> = FunctionComponent<
  { readonly state: Extract<RoomState, { kind: Kind }> } & Props
>;

/** What one kind of room adds to the menu that all kinds share. */
interface Sections<Kind extends RoomKind> {
  readonly settingsPage?: Page;
  /** With this, the order of the seats is set there and nowhere else. */
  readonly tablesPage?: Page;
  /** For a host, on the first page. */
  readonly HostRows?: Section<Kind>;
  /** For everyone, at the foot of the first page. */
  readonly Links?: Section<Kind>;
  /** For a host, above the list of players. */
  readonly PlayersRows?: Section<Kind>;
  /** For a host or the seat's holder, on the seat's page. */
  readonly SeatRows?: Section<Kind, { readonly seat: Seat }>;
}

const SECTIONS: { readonly [Kind in RoomKind]: Sections<Kind> } = {
  table: {
    settingsPage: tableSettingsPage,
    HostRows: GameRows,
    PlayersRows: AddComputer,
    SeatRows: PlaySeatRows,
    Links: OddsRow,
  },
  drive: {
    settingsPage: driveSettingsPage,
    tablesPage,
    HostRows: OrganiserRows,
    PlayersRows: RehearseRow,
    SeatRows: DriveSeatRows,
    Links: PaperLinks,
  },
  dice: {},
};

export const sectionsOf = <Kind extends RoomKind>(kind: Kind): Sections<Kind> => SECTIONS[kind];
