import type { DriveState } from '@beetle/engine';
import type { KindPages } from '../../room/kind.ts';
import { lazy, lazyPart } from '../../ui/lazy.tsx';

export const drive: KindPages<DriveState> = {
  room: lazy(async () => (await import('./DriveRoom.tsx')).DriveRoom),
  watch: lazy(async () => (await import('./projector/WatchDrive.tsx')).WatchDrive),
  menu: lazyPart(async () => (await import('./menu/DriveMenu.tsx')).DriveMenu),
};
