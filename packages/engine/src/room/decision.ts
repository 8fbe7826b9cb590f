import type { DiceSource } from '../fairness/room-dice.ts';
import type { Drawing, DrawingName } from './drawing.ts';
import type { Command, CommandOf, RoomEvent, SeatId } from './messages.ts';
import type { Refusal } from './refusal.ts';
import type { BaseState } from './state.ts';
import type { Holder, Sealed, Vault } from './vault.ts';

/** A room as the server knows it: what everyone sees, and what nobody does. */
export interface Room<State extends BaseState> {
  readonly state: State;
  readonly vault: Vault;
}

/** The actor when the server rolls for a timer or a computer player. No token hashes to it. */
export const CLOCK: Holder = 'clock';

/** All that a decision takes from outside the room. */
export interface Context {
  /** Who sent the command. */
  readonly actor: Holder;
  readonly now: number;
  readonly dice: DiceSource;
  /** Since when somebody has been connected. No deadline counts the time before. */
  readonly awakeSince: number;
  /** Whether the hosts have been away, or kept a game waiting, for so long that a player may step in. */
  readonly hostAbsent: boolean;
}

/** What an accepted command adds to the log. */
export interface Change {
  readonly events: readonly RoomEvent[];
  readonly sealed: readonly Sealed[];
  readonly drawings?: readonly (Drawing | DrawingName)[] | undefined;
}

export type Decision = ({ readonly ok: true } & Change) | Refusal;

export const accept = (events: readonly RoomEvent[], sealed: readonly Sealed[] = []): Decision => ({
  ok: true,
  events,
  sealed,
});

export const isHost = ({ vault }: Room<BaseState>, { actor }: Context): boolean =>
  vault.hosts.includes(actor);

export const holds = ({ vault }: Room<BaseState>, seat: SeatId, { actor }: Context): boolean =>
  vault.holders[seat] === actor;

/** The first of the sender's seats, or 0 if they have none. */
export const ownSeat = (room: Room<BaseState>, context: Context): SeatId =>
  room.state.seats.find(({ id }) => holds(room, id, context))?.id ?? 0;

export const isPlayer = (room: Room<BaseState>, context: Context): boolean =>
  ownSeat(room, context) > 0;

/** What a kind of room says about its seats: how many fit, and what play they have had. */
export interface SeatRules<State extends BaseState = BaseState> {
  readonly maxSeats: number;
  /** Whether a host can give out the job of typing scores. */
  readonly hasScorers?: true;
  /** Whether a seat has anything to its name. */
  hasHistory?(state: State, seat: SeatId): boolean;
  /** Whether a hand-back should give `seat` the beetle of `to`. */
  takesBeetle?(state: State, seat: SeatId, to: SeatId): boolean;
  /** Whether undoing the hand-back of `to` gives it the beetle of the seat that it went into. */
  regainsBeetle?(state: State, to: SeatId): boolean;
}

/** Decides one type of command. */
export type Decide<Type extends Command['type'], State extends BaseState = BaseState> = (
  room: Room<State>,
  command: CommandOf<Type>,
  context: Context,
  rules: SeatRules<State>,
) => Decision;

export interface Handler<Type extends Command['type'], State extends BaseState> {
  /** Whether it is refused to everyone but a host, before anything else about it is looked at. */
  readonly hostOnly: boolean;
  readonly decide: Decide<Type, State>;
  /**
   * A last reason to refuse what `decide` accepts. The auditor does not ask, so this is the place
   * for a rule that released logs were not held to.
   */
  admit?(room: Room<State>, command: CommandOf<Type>, context: Context): Refusal | null;
}

export type Handlers<State extends BaseState, Own extends Command> = {
  readonly [Type in Own['type']]: Handler<Type, State>;
};
