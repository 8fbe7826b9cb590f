import type { Face } from '../../dice/face.ts';
import type { PlayCommand, PlayEvent, Scoring } from '../../play/messages.ts';
import type { Chosen, Gallery, Game, PlaySettings, PlayState, Winner } from '../../play/state.ts';
import { playerOf, type Table } from '../../play/table.ts';
import type { Of } from '../../room/kind-types.ts';
import type { SeatId } from '../../room/messages.ts';
import { DEFAULT_RULES } from '../../rules/rules.ts';
import type { TeamCommand, TeamEvent, TeamSeating, TeamState } from './team-state.ts';

declare module '../../room/kind-types.ts' {
  interface KindTypes {
    drive: {
      state: DriveState;
      command: PlayCommand | DriveCommand;
      event: PlayEvent | DriveEvent;
      settings: Chosen<DriveSettings>;
      created: { readonly settings: DriveSettings; readonly revision?: number };
      summary: HallSummary;
    };
  }
}

/** Tables are counted from 1. */
type DriveCommand =
  | TeamCommand
  | Of<'move', { seat: SeatId; table: number; swap?: SeatId | undefined }>
  | Of<'keep-together', { seats: readonly SeatId[]; on: boolean }>
  | Of<'add-paper', { names: readonly string[]; teams?: readonly (string | null)[] | undefined }>
  | Of<'set-paper', { seat: SeatId; paper: boolean; release?: boolean | undefined }>
  | Of<'take-name', { seat: SeatId; nonce?: string | undefined }>
  | Of<'call', { seat: SeatId; game: number }>
  | Of<'correct-call', { seat?: SeatId | undefined; game: number }>
  | Of<'score', { seat: SeatId; game: number; points: number | null; total?: boolean | undefined }>
  | Of<'dismiss-scorer', { scorer?: number | undefined }>
  | Of<'skip-scores', { game: number }>
  | Of<'give-award', OwnAward & { was?: string | undefined }>
  | Of<'show-award', { award: AwardStage | 'own'; title?: string | undefined }>;

/** In the order in which they are given. `all` is the summary that follows. */
export const AWARDS = [
  'booby',
  'drawn',
  'winners',
  'team',
  'third',
  'second',
  'first',
  'all',
] as const;
export type Award = (typeof AWARDS)[number];

/** How far the prize-giving has come. */
export type AwardStage = Award | 'none';

/** One of the organiser's own. Its seats are those that were picked: `winnersOf` says who they are now. */
export interface OwnAward {
  readonly title: string;
  readonly seats: readonly SeatId[];
}

/** With no seats, it is taken back. `was` is the title that it had until now. */
export type AwardGiven = Of<'award-given', OwnAward & { was?: string }>;

/** With a title, it is one of the organiser's own, and `award` is the stage that it follows. */
export type AwardShown = Of<'award-shown', { award: AwardStage; title?: string }>;

/** One round of settling a tie: a face for each of the seats. Tables are counted from 1. */
export type RollOff = Of<
  'roll-off',
  { table: number; for: 'best' | 'worst'; seats: readonly SeatId[]; faces: readonly Face[] }
>;

/** Who typed a score, if no host did: the phone of a seat at the table, or a scorer, by number. */
export type Typist = { readonly seat: SeatId } | { readonly scorer: number };

/** A paper player's card. With null it is owed again, and a `skipped` one was never handed in. */
export type Scored = Of<'scored', Typed>;

/** The same of the total on their card, after `game`. */
export type Totalled = Of<'totalled', Typed>;

type Typed = { seat: SeatId; game: number; points: number | null; skipped?: true; by?: Typist };

type DriveEvent =
  | RollOff
  | TeamEvent
  | Of<'paper-set', { seat: SeatId; paper: boolean; held?: true; listed?: true; nonce?: string }>
  | Of<'seated', { tables: Seating; placed?: readonly SeatId[] }>
  | Of<'kept-together', { seats: readonly SeatId[]; on: boolean }>
  | Scored
  | Totalled
  | Of<'scorer-dismissed', { scorer: number | null }>
  | Of<'call-corrected', { seat: SeatId | null; game: number }>
  | AwardGiven
  | AwardShown;

export const TABLE_SIZE = 4;
export const MAX_DRIVE_GAMES = 99;

export interface DriveSettings extends PlaySettings {
  readonly games: number;
  readonly teamSeating: TeamSeating;
  readonly scoring: Scoring;
  readonly title: string;
  /** No card is asked for between games, and each paper player gives one number at the end. */
  readonly totalsAtEnd: boolean;
}

/** The pace stops a fast connection or a small table from winning, and the timer a sleeping phone from stalling. */
export const DRIVE_DEFAULTS: DriveSettings = {
  rules: DEFAULT_RULES,
  pace: 4000,
  timer: 10_000,
  games: 9,
  drawing: false,
  reactions: true,
  headStart: false,
  rollAgain: false,
  teamSeating: 'none',
  scoring: 'parts',
  title: '',
  totalsAtEnd: false,
};

/** Who sits at each table, in order of play. Table 1 is at index 0. */
export type Seating = readonly (readonly SeatId[])[];

export interface DriveGame extends Game {
  readonly tables: readonly Table[];
}

export interface DriveResult {
  readonly winner: Winner | null;
  /** Points, for everyone who played, but for paper players whose cards are not in. */
  readonly scores: Readonly<Record<SeatId, number>>;
  /** Those who had left when it ended, if any had. */
  readonly left?: readonly SeatId[];
  /** If anyone played on paper. */
  readonly paper?: PaperResult;
}

export interface PaperResult {
  /** What each paper player's beetle was worth. Null while their card is owed. */
  readonly cards: Readonly<Record<SeatId, number | null>>;
  /** Whose cards were gone on without, and count as 0. */
  readonly skipped?: readonly SeatId[];
  /** Who typed each card that no host did. */
  readonly typedBy?: Readonly<Record<SeatId, Typist>>;
  /** Its missing cards are not owed, but left for the totals at the end. */
  readonly deferred?: true;
  /** What a whole beetle is worth. */
  readonly full: number;
  /** Only the winner scores, so a card decides nothing but who moves. */
  readonly byWins: boolean;
  /** The card that a correction's winner had before it, to give back if that too was wrong. */
  readonly displaced?: number | null;
}

/** One seat's line in the result of one game, counted from 1. Null if it did not play. */
export interface Score {
  readonly game: number;
  readonly seat: SeatId;
  readonly points: number | null;
  readonly left: boolean;
  /** If it played on paper: as in `PaperResult`. */
  readonly card?: number | null | undefined;
  readonly skipped?: true;
  readonly by?: Typist | undefined;
}

/** What one player's card adds up to. It stands in place of their scores in those games. */
export interface Total {
  readonly points: number;
  /** All that they had played on paper when it was typed. */
  readonly games: readonly number[];
  /** Those of them that they had won. */
  readonly won: readonly number[];
  /** It never came, so only what was known of those games counts. */
  readonly skipped?: true;
  readonly by?: Typist;
}

/** A room of the kind `drive`: many tables at once, over several games. */
export interface DriveState extends PlayState, TeamState {
  readonly kind: 'drive';
  readonly settings: DriveSettings;
  readonly game: DriveGame | null;
  /** One for each game that has ended. */
  readonly results: readonly DriveResult[];
  /** Where people were last told to sit. `nextSeating` allows for those who have come or gone since. */
  readonly plan: Seating;
  /** Who has been put at their table by hand since the last game, and stays there through a correction. */
  readonly placed: readonly SeatId[] | 'everyone';
  /** Groups that share a table. A group of one is somebody who was parted from theirs. */
  readonly together: Seating;
  /** By removed seat, the scores that restoring it would put back. */
  readonly scoresAside: Readonly<Record<SeatId, readonly Score[]>>;
  /** As typed. `totalOf` says whether one still holds. */
  readonly totals: Readonly<Record<SeatId, Total>>;
  /** By removed seat, the total that its own took the place of in a hand-back. */
  readonly totalsAside: Readonly<Record<SeatId, Total | null>>;
  /** By removed seat, the groups that its hand-back joined. */
  readonly groupsAside: Readonly<Record<SeatId, Seating>>;
  /** The number of games as set, before any were added or dropped for one night. */
  readonly chosenGames: number;
  readonly revision: number;
  /** The last game's moves are still to be made, since they wait for its cards. */
  readonly unmoved: boolean;
  readonly award: AwardStage;
  /** Oldest first. */
  readonly ownAwards: readonly OwnAward[];
  /** Those that have been shown, in order. The last is on show if it follows `award`. One taken back has no title. */
  readonly ownShown: readonly { readonly title: string | null; readonly after: AwardStage }[];
  /** A prize has been shown since the last game, so only a host may change a score. */
  readonly scoresClosed: boolean;
  /** It has once come as far as the best drawn, which no later vote may change. */
  readonly votingClosed: boolean;
  /** Only in a phone's view of a drive, where the other tables are `unseen`. */
  readonly view?: { readonly seats: readonly SeatId[]; readonly leader: Leader | null };
}

/** Whoever has the most parts in the hall. */
export interface Leader {
  readonly seat: SeatId;
  readonly size: number;
}

/** What a phone cannot work out from its own events, as it stands after a commit. Each part comes only when it may have changed. */
export interface HallSummary {
  readonly leader?: Leader | null;
  /** By game that has just ended, the values of its `scores`, in order of seat. */
  readonly scores?: Readonly<Record<number, readonly number[]>>;
  readonly scoresAside?: DriveState['scoresAside'];
  /** The phone's seats, and the whole of the tables that they are now at, by index. */
  readonly own?: Pick<DriveState, 'dozing'> & {
    readonly seats: readonly SeatId[];
    readonly tables: Readonly<Record<number, Table>>;
    readonly gallery: Pick<Gallery, 'revisions' | 'blank' | 'pads'>;
  };
}

/** The index of a seat's table, or -1 if it is not in the game. */
export const tableIndexOf = ({ tables }: DriveGame, seat: SeatId): number =>
  tables.findIndex((table) => playerOf(table, seat));

/** The index of each seat's table. */
export const tablesBySeat = (seating: Seating): Map<SeatId, number> =>
  new Map(seating.flatMap((table, index) => table.map((seat) => [seat, index] as const)));
