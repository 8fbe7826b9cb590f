import type { RoomState } from '@beetle/engine';
import type { KindPages } from '../../room/kind.ts';
import { lazy, lazyPart } from '../../ui/lazy.tsx';

type State = RoomState<'dice'>;

export const dice: KindPages<State> = {
  room: lazy(async () => (await import('./DiceRoom.tsx')).DiceRoom),
  watch: lazy(async () => (await import('./WatchDice.tsx')).WatchDice),
  menu: lazyPart(async () => (await import('./DiceMenu.ts')).DiceMenu),
};
