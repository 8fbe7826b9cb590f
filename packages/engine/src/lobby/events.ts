import type { Parts } from '../beetle/parts.ts';
import type { Part, RulesName } from '../beetle/rules.ts';
import type { Face } from '../dice/face.ts';
import type { SeatId } from './seat.ts';
import type { DriveSettings, SomeSettings, TableSettings } from './settings.ts';
import type { Of } from './tagged.ts';

// These shapes are stored and sent as they are. Add to them; never change what is there.

export type Created = Of<
  'created',
  { seed: number | null; commitment: string } & (
    | { kind: 'table'; settings: TableSettings }
    | { kind: 'drive'; settings: DriveSettings }
    | { kind: 'dice'; count: number }
  )
>;

export type Joined = Of<'joined', { seat: SeatId; name: string; nonce?: string; computer?: true }>;

type LobbyEvent =
  | Created
  | Joined
  | Of<'renamed', { seat: SeatId; name: string }>
  | Of<'left', { seat: SeatId }>
  | Of<'returned', { seat: SeatId }>
  | Of<'removed', { seat: SeatId }>
  | Of<'reordered', { order: readonly SeatId[] }>
  | Of<'locked', { locked: boolean }>
  | Of<'auto-set', { seat: SeatId; on: boolean }>
  | Of<'offered', { seat: SeatId | null; host: boolean }>
  | Of<'handed-over', { seat: SeatId | null; host: boolean }>
  | Of<'host-changed', { seat: SeatId }>;

export type Started = Of<
  'started',
  {
    game: number;
    order: readonly SeatId[];
    /** In a drive, the order of play at each table. */
    tables?: readonly (readonly SeatId[])[];
    rules: RulesName;
    commitment: string;
    /** What everyone begins with. */
    parts: Parts;
    everyoneFinishes: boolean;
  }
>;

/** Who pressed Roll, if not the seat's holder. */
export type RolledBy = 'host' | 'timer' | 'auto';

export type Rolled = Of<'rolled', { seat: SeatId; face: Face; part: Part | null; by?: RolledBy }>;

type PlayEvent =
  | Started
  | Rolled
  | Of<'won', { seat: SeatId; turns: number }>
  | Of<'placed', { seat: SeatId; place: number; turns: number }>
  | Of<'ended', { game: number; secret: string }>
  | Of<'paused', { paused: boolean }>
  | Of<'configured', { settings: SomeSettings }>;

/** `faces` shows all the dice, and `held` gives the indexes of those that were not thrown. */
export type Thrown = Of<
  'thrown',
  { seat: SeatId; faces: readonly Face[]; held: readonly number[] }
>;

type DiceEvent = Thrown | Of<'revealed', { game: number; secret: string }>;

/** One round of settling a tie: a face for each of the seats. Tables are counted from 1. */
export type RollOff = Of<
  'roll-off',
  { table: number; for: 'best' | 'worst'; seats: readonly SeatId[]; faces: readonly Face[] }
>;

type DriveEvent = RollOff | Of<'seated', { tables: readonly (readonly SeatId[])[] }>;

export type RoomEvent = LobbyEvent | PlayEvent | DriveEvent | DiceEvent;

/** The events that were stored together: the unit of a room's public log. */
export interface Commit {
  /** Counts commits from 1, without gaps. */
  readonly seq: number;
  /** The server's clock, in milliseconds since 1970. */
  readonly at: number;
  /** The commands that this commit answers. */
  readonly ids: readonly string[];
  readonly events: readonly RoomEvent[];
}
