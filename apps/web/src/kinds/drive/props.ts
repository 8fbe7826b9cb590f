import type { DriveGame, DriveState } from '@beetle/engine';

export interface DriveProps {
  readonly state: DriveState;
}

/** A drive that has a game, under way or finished. */
export interface DriveGameProps extends DriveProps {
  readonly game: DriveGame;
}
