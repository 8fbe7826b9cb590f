import type { Face } from '../dice/face.ts';
import type { Context, Handlers, Room, SeatRules } from './decision.ts';
import type { KindTypes, RoomKind, RoomState, SomeSettings } from './kind-types.ts';
import type { BaseCommand, Command, Created, RoomEvent, SeatId } from './messages.ts';
import type { Summary, View, Viewer } from './view.ts';

/** What a replica needs of a kind. Every page loads this, so it must import nothing that decides. */
export interface KindModel<Name extends RoomKind> {
  readonly maxSeats: number;
  open(created: Created<Name>): RoomState<Name>;
  /** Applies what is particular to the kind, after `evolveBase` has applied the rest. */
  evolve(state: RoomState<Name>, event: RoomEvent, at: number): RoomState<Name>;
  /** For a kind with a `View`: what a replica does after a commit's events, to remain that view. */
  follow?(state: RoomState<Name>, summary: Summary | undefined): RoomState<Name>;
}

/** All that the server and the auditor need of a kind of room. */
export interface Kind<Name extends RoomKind> extends KindModel<Name>, SeatRules<RoomState<Name>> {
  /** What `created` says of the settings chosen. Those for other kinds are ignored. */
  create(settings: SomeSettings): KindTypes[Name]['created'];
  /** Its own commands, and any base command that it decides in its own way. */
  readonly commands: Handlers<RoomState<Name>, KindTypes[Name]['command']> &
    Partial<Handlers<RoomState<Name>, BaseCommand>>;
  readonly events: EventTable<KindTypes[Name]['event']>;
  readonly tuning: Tuning;
  /** The number of the game whose secret is in use, or was last. 0 before the first. */
  gameIn(state: RoomState<Name>): number;
  /** Only what the dice decided, since the rest of the state may differ between versions. */
  outcomeOf(state: RoomState<Name>): unknown;
  /** What follows a base command once play has begun, as when it leaves nobody to carry on. */
  afterSeatsChange?(state: RoomState<Name>, context: Context): RoomEvent[];
  /** What the server has undertaken to do. */
  timers?(state: RoomState<Name>, attendance: Attendance): Timer[];
  /** Whether play now goes by the clock, which then must not jump forwards. */
  isTimed?(state: RoomState<Name>): boolean;
  /** The latest time that play counts from. It would wait for a clock that is behind that. */
  countsFrom?(state: RoomState<Name>): number;
  takesReactions?(state: RoomState<Name>): boolean;
  /** The winning seat, by game, if games are won. */
  winnersIn?(state: RoomState<Name>): Readonly<Record<number, SeatId>>;
  /** What a viewer gets, if that is less than the whole state and every commit. */
  viewFor?(viewer: Viewer): View<RoomState<Name>> | null;
  /** What the holder of some seats is told, and nobody else. It may change only with a sealed record. */
  privateTo?(room: Room<RoomState<Name>>, seats: readonly SeatId[]): object;
  /** A file for a spreadsheet, if the room has results. */
  resultsCsv?(state: RoomState<Name>, options: { readonly notes: boolean }): string | undefined;
  /** The same for its teams. */
  teamsCsv?(state: RoomState<Name>): string;
}

/** Who is connected, which is in no log. */
export interface Attendance {
  /** When the room last filled. */
  readonly awakeSince: number;
  readonly isOnline: (seat: SeatId) => boolean;
  /** When a seat's last link dropped, unless it has had none since the room filled. */
  readonly leftAt: (seat: SeatId) => number | undefined;
}

/** A command that the server will send as `CLOCK` at the time `at`. */
export interface Timer {
  readonly at: number;
  readonly command: Command;
}

interface Tuning {
  /** How many times the server's usual wait a host is given before a player may take over. */
  readonly graceFactor: number;
  /** How long commits are gathered before they are sent. */
  readonly batchMs: {
    readonly players: number;
    readonly spectators: number;
  };
}

export const SMALL_ROOM: Tuning = { graceFactor: 1, batchMs: { players: 0, spectators: 100 } };

/** What the log and the auditor need to know of a type of event. A forgery may be in any `state`. */
export interface EventRules<Own> {
  /** The command to decide again, to see what should have been logged. */
  commandBehind?(event: Own, state: RoomState): Command | null;
  /** With no command behind it: whether it could have happened. By default it could. */
  isPossible?(event: Own, state: RoomState, rules: SeatRules): boolean;
  readonly startsGame?: true;
  /** Whose roll or throw it is. */
  roller?(event: Own): SeatId;
  faces?(event: Own): readonly Face[];
  /** Its faces are those of earlier throws, which hid them. */
  readonly uncovers?: true;
  /** The indexes of the faces that were not drawn from the dice. */
  held?(event: Own): readonly number[];
  reveals?(event: Own): { readonly game: number; readonly secret: string };
}

export type EventTable<Own extends RoomEvent> = {
  readonly [Each in Own as Each['type']]: EventRules<Each>;
};
