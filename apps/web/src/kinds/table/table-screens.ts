import type { RoomState } from '@beetle/engine';
import type { KindPages } from '../../room/kind.ts';
import { lazy, lazyPart } from '../../ui/lazy.tsx';
import { TableRoom } from './TableRoom.tsx';

/** Of all the kinds' pages, only a table's own is worth its weight in the first load. */
export const table: KindPages<RoomState<'table'>> = {
  room: TableRoom,
  watch: lazy(async () => (await import('./WatchTable.tsx')).WatchTable),
  watchRows: lazyPart(async () => (await import('../../fairness/Badge.tsx')).LastChecked),
  menu: lazyPart(async () => (await import('./menu/TableMenu.tsx')).TableMenu),
};
