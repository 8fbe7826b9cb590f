import type { KindTypes, RoomKind } from './kind-types.ts';
import type { RoomEvent, SeatId } from './messages.ts';
import type { Holdings } from './vault.ts';

/** Whoever is being sent a room. A spectator holds nothing, and is never lean. */
export interface Viewer {
  readonly holdings: Holdings;
  /** It has asked for no more than it needs. */
  readonly lean: boolean;
}

/** What a kind says of the part of a room that a viewer does not see. */
export type Summary = Extract<KindTypes[RoomKind], { summary: object }>['summary'];

/** A commit's events, between the whole states before and after them. */
export interface Step<State> {
  readonly before: State;
  readonly events: readonly RoomEvent[];
  readonly after: State;
}

/** What one viewer gets of a commit. */
export interface Share {
  readonly events: readonly RoomEvent[];
  readonly summary?: Summary | undefined;
  /** How long it may wait for something else to travel with. */
  readonly waitMs: number;
}

/**
 * Less than a whole room, as seen from some seats. It is a function of the log alone: following the
 * shares from any view of the state leads to the view of each later state.
 */
export interface View<State> {
  state(state: State, seats: readonly SeatId[]): State;
  /** In two steps, so that what all viewers have in common is worked out once. `were` are the seats before. */
  commit(step: Step<State>): (seats: readonly SeatId[], were: readonly SeatId[]) => Share | null;
  /** Which viewers hear a seat's reaction. */
  reaction(state: State, seat: SeatId | null, name: string): (seats: readonly SeatId[]) => boolean;
}

/** The seats that a holder sees from: those that it has left too. */
export const vantageOf = ({ seats, left = [] }: Holdings): SeatId[] =>
  [...seats, ...left].sort((a, b) => a - b);
