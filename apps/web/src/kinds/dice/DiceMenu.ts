import type { DiceState } from '@beetle/engine';
import { menuWith } from '../../room/menu/Menu.tsx';
import { waysPage } from './ways/RoomWays.tsx';

export const DiceMenu = menuWith<DiceState>({ settingsPage: waysPage });
