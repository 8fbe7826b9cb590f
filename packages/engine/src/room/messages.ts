import type { KindTypes, Of, RoomKind } from './kind-types.ts';
import type { Look } from './look.ts';

/** Counted from 1 in joining order, and never used again in the same room. */
export type SeatId = number;

/** `game` names the game meant, so that a request that arrives late cannot act on a later one. */
export type InGame = { game?: number | undefined };

/** The commands that every kind of room takes. */
export type BaseCommand =
  | Of<'join', { name: string; nonce?: string | undefined }>
  | Of<'rename', { seat: SeatId; name: string }>
  | Of<'choose-look', { seat: SeatId; look: Look }>
  | Of<'leave', { seat: SeatId }>
  | Of<'return', { seat: SeatId }>
  | Of<'remove', { seat: SeatId }>
  | Of<'restore', { seat: SeatId }>
  | Of<'reorder', { order: readonly SeatId[] }>
  | Of<'lock', { locked: boolean }>
  | Of<'lock-names', { locked: boolean }>
  | Of<
      'offer',
      {
        code: string;
        seat?: SeatId | undefined;
        host?: boolean | undefined;
        scorer?: boolean | undefined;
      }
    >
  | Of<'claim', { code: string }>
  | Of<'hand-back', { seat: SeatId; to: SeatId }>
  | Of<'pass-host', { seat: SeatId }>
  | Of<'sole-host'>
  | Of<'take-over'>;

/** A command and its event, for the kinds that take a seed. Null asks for fair dice. */
export type Seeding<Type extends 'set-seed' | 'seed-set'> = Of<Type, { seed: number | null }>;

/** What someone wants to happen. A command never names an outcome. */
export type Command = BaseCommand | KindTypes[RoomKind]['command'];

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

// Events, of any kind of room, are stored and sent as they are. Add to them; never change one.

export type Created<Name extends RoomKind = RoomKind> = {
  [Each in Name]: Of<'created', { kind: Each; seed: number | null; commitment: string }> &
    KindTypes[Each]['created'];
}[Name];

export interface Joined extends Of<'joined', { seat: SeatId; name: string; nonce?: string }> {
  readonly computer?: true;
}

export type Removed = Of<
  'removed',
  {
    seat: SeatId;
    /** It was forgotten to make room, having left without playing. */
    lapsed?: true;
    /** In a hand-back, the seat that its player carries on in. */
    into?: SeatId;
    /** It had played or had companions, and `into` takes all that on. */
    merged?: true;
    /** `into` also takes its beetle in the present game, in place of any of its own. */
    beetle?: true;
  }
>;

/** Undoes a `removed`. `left` says that a seat is now among those who have left. */
export type Restored = Of<
  'restored',
  {
    seat: SeatId;
    name: string;
    left: boolean;
    /** After a hand-back, the seat that it is parted from. */
    from?: { readonly seat: SeatId; readonly left: boolean };
    /** It takes the beetle that `from` has in the present game. */
    beetle?: true;
  }
>;

/** The events that every kind of room has. */
export type BaseEvent =
  | Created
  | Joined
  | Of<'renamed', { seat: SeatId; name: string }>
  | Of<'look-chosen', { seat: SeatId; look: Look }>
  | Of<'left', { seat: SeatId }>
  | Of<'returned', { seat: SeatId }>
  | Removed
  | Restored
  | Of<'reordered', { order: readonly SeatId[] }>
  | Of<'locked', { locked: boolean }>
  | Of<'names-locked', { locked: boolean }>
  | Of<'offered', { seat: SeatId | null; host: boolean; scorer?: true }>
  | Of<'handed-over', { seat: SeatId | null; host: boolean; scorer?: true }>
  | Of<'host-changed', { seat: SeatId }>;

export type RoomEvent = BaseEvent | KindTypes[RoomKind]['event'];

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
