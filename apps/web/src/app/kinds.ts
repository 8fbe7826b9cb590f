import type { RoomKind, RoomState } from '@beetle/engine';
import type { FunctionComponent } from 'preact';
import { lazy } from '../components/lazy.tsx';
import { TableRoom } from '../screens/table/TableRoom.tsx';

export type RoomPageName = 'room' | 'watch';

type Screen<Kind extends RoomKind> = FunctionComponent<{
  readonly state: Extract<RoomState, { kind: Kind }>;
}>;

/** Each kind of room's two pages. Only a table's own page is worth its weight in the first load. */
const SCREENS: { readonly [Kind in RoomKind]: Record<RoomPageName, Screen<Kind>> } = {
  table: {
    room: TableRoom,
    watch: lazy(async () => (await import('../screens/table/WatchTable.tsx')).WatchTable),
  },
  drive: {
    room: lazy(async () => (await import('../screens/drive/DriveRoom.tsx')).DriveRoom),
    watch: lazy(async () => (await import('../screens/projector/WatchDrive.tsx')).WatchDrive),
  },
  dice: {
    room: lazy(async () => (await import('../screens/dice/DiceRoom.tsx')).DiceRoom),
    watch: lazy(async () => (await import('../screens/dice/WatchDice.tsx')).WatchDice),
  },
};

export const screenFor = <Kind extends RoomKind>(kind: Kind, page: RoomPageName): Screen<Kind> =>
  SCREENS[kind][page];
