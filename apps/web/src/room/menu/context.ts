import type { Command, Holdings, RoomState, Seat, SeatId } from '@beetle/engine';
import { createContext, type FunctionComponent } from 'preact';
import { useContext } from 'preact/hooks';
import type { Phrase } from '../../i18n/icu.ts';

/** The room, and what this device holds in it. */
export interface Viewpoint {
  readonly state: RoomState;
  readonly you: Holdings;
  /** Those of any host, stand-ins included. */
  readonly hostSeats: readonly SeatId[];
}

/** One view of the menu. */
export interface Page {
  title(viewpoint: Viewpoint): Phrase;
  /** Once this turns false, the menu falls back to the page before. Without it, all may look. */
  allowed?(viewpoint: Viewpoint): boolean;
  readonly Body: FunctionComponent;
}

type Section<State, Props = unknown> = FunctionComponent<{ readonly state: State } & Props>;

/** What one kind of room adds to the menu that all kinds share. */
export interface Sections<State = RoomState> {
  readonly settingsPage?: Page;
  /** With this, the order of the seats is set there and nowhere else. */
  readonly tablesPage?: Page;
  readonly teamsPage?: Page;
  readonly helpersPage?: Page;
  readonly awardsPage?: Page;
  /** For a host, on the first page. */
  readonly HostRows?: Section<State>;
  /** For a host, last on the first page, with whatever else cannot be undone. */
  readonly EndRow?: Section<State>;
  /** For everyone, at the foot of the first page. */
  readonly Links?: Section<State>;
  /** For a host, above the list of players. */
  readonly PlayersRows?: Section<State>;
  /** For a host or the seat's holder, on the seat's page. */
  readonly SeatRows?: Section<State, { readonly seat: Seat }>;
}

interface MenuControls extends Viewpoint {
  readonly sections: Sections;
  go(page: Page): void;
  back(): void;
  /** Resolves to whether the command was stored. The menu shows why, if it was not. */
  run(command: Command): Promise<boolean>;
}

export const MenuContext = createContext<MenuControls | null>(null);

export function useMenu(): MenuControls {
  const menu = useContext(MenuContext);
  if (!menu) throw new Error('This component belongs inside the menu.');
  return menu;
}

export const forHosts = ({ you }: Viewpoint): boolean => you.host;

export const forFullHosts = ({ you }: Viewpoint): boolean => you.host && !you.standIn;

/** For whatever takes a seat from its holder, which a stand-in cannot do to another host. */
export const mayTakeSeat =
  (seat: SeatId) =>
  ({ you, hostSeats }: Viewpoint): boolean =>
    you.standIn
      ? !hostSeats.includes(seat) || [...you.seats, ...(you.left ?? [])].includes(seat)
      : you.host;
