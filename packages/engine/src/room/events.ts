import type { Part, RulesName } from '../beetle/rules.ts';
import type { Face } from '../dice/face.ts';
import type { TableSettings } from '../table/state.ts';
import type { SeatId } from './lobby.ts';

// These shapes are stored and sent as they are. Add to them; never change what is there.

export interface Created {
  readonly type: 'created';
  readonly kind: 'table';
  readonly settings: TableSettings;
  readonly seed: number | null;
  readonly commitment: string;
}

export interface Joined {
  readonly type: 'joined';
  readonly seat: SeatId;
  readonly name: string;
  readonly nonce?: string;
}

export interface Started {
  readonly type: 'started';
  readonly game: number;
  readonly order: readonly SeatId[];
  readonly rules: RulesName;
  readonly commitment: string;
}

export interface Rolled {
  readonly type: 'rolled';
  readonly seat: SeatId;
  readonly face: Face;
  readonly part: Part | null;
}

export interface Won {
  readonly type: 'won';
  readonly seat: SeatId;
  readonly turns: number;
}

export interface Ended {
  readonly type: 'ended';
  readonly game: number;
  readonly secret: string;
}

export type RoomEvent = Created | Joined | Started | Rolled | Won | Ended;

/** One step of a room's public log. */
export interface Commit {
  /** Counts commits from 1, without gaps. */
  readonly seq: number;
  /** The server's clock, in milliseconds since 1970. */
  readonly at: number;
  /** The commands that this commit answers. */
  readonly ids: readonly string[];
  readonly events: readonly RoomEvent[];
}
