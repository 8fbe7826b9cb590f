import type { RoomDice } from '../fairness/room-dice.ts';
import type { RoomEvent } from './events.ts';
import type { Lobby } from './lobby.ts';
import type { Refusal } from './refusal.ts';
import type { Holder, Sealed, Vault } from './vault.ts';

/** A room as the server knows it: what everyone sees, and what nobody does. */
export interface Room<State extends Lobby> {
  readonly state: State;
  readonly vault: Vault;
}

/** All that a decision takes from outside the room. */
export interface Context {
  /** Who sent the command. */
  readonly actor: Holder;
  readonly now: number;
  readonly dice: RoomDice;
}

/** What an accepted command adds to the log. */
export interface Change {
  readonly events: readonly RoomEvent[];
  readonly sealed: readonly Sealed[];
}

export type Decision = ({ readonly ok: true } & Change) | Refusal;

export const accept = (events: readonly RoomEvent[], sealed: readonly Sealed[] = []): Decision => ({
  ok: true,
  events,
  sealed,
});
