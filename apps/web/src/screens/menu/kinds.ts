import type { RoomKind, RoomState, Seat } from '@beetle/engine';
import type { FunctionComponent } from 'preact';
import type { Page } from './context.ts';
import { AddComputer, GameRows, TableSeatRows } from './play.tsx';
import { tableSettingsPage } from './TableSettings.tsx';

type Section<Kind extends RoomKind, Props = unknown> = FunctionComponent<
  { readonly state: Extract<RoomState, { kind: Kind }> } & Props
>;

/** What one kind of room adds to the menu that all kinds share. */
interface Sections<Kind extends RoomKind> {
  readonly settingsPage?: Page;
  readonly tablesPage?: Page;
  /** For a host, on the first page. */
  readonly HostRows?: Section<Kind>;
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
    SeatRows: TableSeatRows,
  },
  drive: {},
  dice: {},
};

export const sectionsOf = <Kind extends RoomKind>(kind: Kind): Sections<Kind> => SECTIONS[kind];
