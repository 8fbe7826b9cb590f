import type { RoomKind, RoomState, SomeSettings } from '../room/kind-types.ts';
import type { SeatId } from '../room/messages.ts';
import type { BaseState } from '../room/state.ts';
import type { Parts } from '../rules/parts.ts';
import {
  type RuleSet,
  type RulesChoice,
  rulesOf,
  type WithCreature,
  type WithRules,
  withRules,
} from '../rules/rules.ts';
import type { Scoring } from './messages.ts';
import { type Player, playerOf, type Table } from './table.ts';
import type { Twist } from './twists.ts';

/** What the host of any game of Beetle can set. Times are in milliseconds, and 0 turns one off. */
export interface PlaySettings extends WithRules {
  readonly headStart: boolean;
  readonly rollAgain: boolean;
  /** The least time between one seat's rolls. */
  readonly pace: number;
  /** How long a seat may wait before it is rolled for. */
  readonly timer: number;
  readonly drawing: boolean;
  readonly reactions: boolean;
}

/** Settings as a host gives them: the rules as a choice, or as a state holds them. */
export type Chosen<Settings> = Omit<Settings, keyof WithRules> & {
  readonly rules: RulesChoice | 'house';
  readonly house: RuleSet;
};

export interface Winner {
  readonly seat: SeatId;
  readonly turns: number;
}

/** One game of Beetle, at one table or at many. */
export interface Game extends WithRules, Twist {
  /** Counted from 1. */
  readonly number: number;
  /** In a drive, if it is not by parts. */
  readonly scoring?: Scoring;
  /** What everyone began with. */
  readonly begunWith: Parts;
  /** How many nonces the room had when the game started: the ones its dice use. */
  readonly nonceCount: number;
  /** Null until someone wins, and for good if the game is ended first. */
  readonly winner: Winner | null;
  /** Several tables play at once, so one that waits for somebody falls behind. */
  readonly race?: true;
}

/** Which games belong to a seat that a hand-back removed. */
interface HandBack {
  readonly won: readonly number[];
  /** From this game on, its player has played in the seat that it went into. */
  readonly since: number;
}

/** The votes for drawings. See `votes.ts`. */
export interface Ballot {
  /** In the latest game: the beetle that each seat has voted for. */
  readonly votes: Readonly<Record<SeatId, SeatId>>;
  /** By earlier game, how many votes each beetle had. */
  readonly tallies: Readonly<Record<number, Readonly<Record<SeatId, number>>>>;
  /** By `drawingKey`, the beetles of those games whose votes do not count. */
  readonly voided: readonly string[];
}

/** What a room knows of its drawings, whose strokes are kept apart. See `gallery.ts`. */
export interface Gallery {
  /** In the latest game: how many times each beetle has been drawn on. */
  readonly revisions: Readonly<Record<SeatId, number>>;
  /** By beetle, how many times it has been drawn on in games that were no longer the latest. */
  readonly retouches: Readonly<Record<SeatId, number>>;
  /** By game, the beetles that have ever been drawn on or named. */
  readonly drawnIn: Readonly<Record<number, readonly SeatId[]>>;
  /** By `drawingKey`: true if a host has hidden it, and false if one has passed it as it now is. */
  readonly hidden: Readonly<Record<string, boolean>>;
  /** In the latest game: whether a beetle that has been drawn on has no ink left. */
  readonly blank?: Readonly<Record<SeatId, boolean>>;
  /** Since the latest game began, by seat. See `pads.ts`. */
  readonly pads?: Readonly<Record<SeatId, PadUse>>;
}

interface PadUse {
  /** When the seat last stopped drawing. Null while it draws. */
  readonly until: number | null;
  readonly sharers?: readonly SeatId[];
}

/** Who and what each game had, kept only as the changes from game to game. See `lineups.ts`. */
export interface Lineups {
  /** By seat, the games in which it by turns began and ceased to play. */
  readonly spells: Readonly<Record<SeatId, readonly number[]>>;
  /** The rules and the twist, from a game on. */
  readonly terms: readonly { readonly since: number; readonly terms: WithRules & Twist }[];
  /** The games that `seat`'s player played in the seat `as`, under a hand-back that was then undone. */
  readonly loans: readonly Loan[];
}

interface Loan {
  readonly seat: SeatId;
  readonly as: SeatId;
  readonly first: number;
  readonly last: number;
}

/** A room where Beetle is played. */
export interface PlayState extends BaseState {
  readonly settings: PlaySettings;
  readonly paused: boolean;
  /** When it was last paused or resumed. */
  readonly pausedAt: number;
  /** Games won, by seat. */
  readonly wins: Readonly<Record<SeatId, number>>;
  /** The winning seat, by game. */
  readonly winners: Readonly<Record<number, SeatId>>;
  /** By the seat that was removed. */
  readonly handBacks: Readonly<Record<SeatId, HandBack>>;
  /** Seats that let the timer run out in a race. Nobody waits for them until they stir. */
  readonly dozing: readonly SeatId[];
  /** When the host role last changed hands. */
  readonly hostSince: number;
  readonly lineups: Lineups;
  readonly gallery: Gallery;
  readonly ballot: Ballot;
  /** The game under way, or the last one played. */
  readonly game: (Game & (Table | { readonly tables: readonly Table[] })) | null;
}

type Games = {
  [Name in RoomKind as RoomState<Name> extends PlayState ? Name : never]: NonNullable<
    Extract<RoomState<Name>, PlayState>['game']
  >;
};

/** Where a game's tables are. The compiler asks for a row for each kind whose state is a `PlayState`. */
const TABLES: { readonly [Name in keyof Games]: (game: Games[Name]) => readonly Table[] } = {
  table: (game) => [game],
  drive: (game) => game.tables,
};

export const playsBeetle = (state: BaseState): state is PlayState => state.kind in TABLES;

/** The tables of the game under way or last played. */
export function tablesIn(state: BaseState): readonly Table[] {
  return playsBeetle(state) && state.game ? Reflect.get(TABLES, state.kind)(state.game) : [];
}

export const tableOf = (state: BaseState, seat: SeatId): Table | undefined =>
  tablesIn(state).find((table) => playerOf(table, seat));

export function beetleOf(state: BaseState, seat: SeatId): Player | undefined {
  const table = tableOf(state, seat);
  return table && playerOf(table, seat);
}

/** `settings` with the changes that apply to it: none that is undefined, or is for another kind. */
export function withChanges<Settings extends WithRules>(
  settings: Settings,
  { rules, house = settings.house, ...changes }: SomeSettings,
): Settings {
  const known = Object.entries(changes).filter(
    ([name, value]) => name in settings && value !== undefined,
  );
  const choice = rules === 'house' ? house : rules;
  const { house: _, ...plain } = settings;
  const ruled = choice ? { ...plain, ...withRules(choice) } : settings;
  return { ...ruled, ...Object.fromEntries(known) } as Settings;
}

/** What a room drew in its latest game, or will in its first. Empty for beetles, and for dice. */
export function creatureIn(state: BaseState): WithCreature {
  if (!playsBeetle(state)) return {};
  const { creature, name } = rulesOf(state.game ?? state.settings);
  return { ...(creature && { creature }), ...(name && { name }) };
}
