import type { DriveGame, DriveState } from '@beetle/engine';

export interface HallProps {
  readonly state: DriveState;
}

export interface HallGameProps extends HallProps {
  readonly game: DriveGame;
}
