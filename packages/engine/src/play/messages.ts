import type { Face } from '../dice/face.ts';
import type { DrawnPart } from '../room/drawing.ts';
import type { Of, SomeSettings } from '../room/kind-types.ts';
import type { InGame, SeatId } from '../room/messages.ts';
import type { Parts } from '../rules/parts.ts';
import type { Part, RuleSet, WithRules } from '../rules/rules.ts';
import type { Twist } from './twists.ts';

// The commands and events of every kind of room where Beetle is played.

/** One turn: `n` is how many rolls the seat has made in this game. */
export interface Turn {
  readonly seat: SeatId;
  readonly game: number;
  readonly n: number;
}

type OfBeetle = { seat: SeatId; game: number };

/** `beetle` is the seat that it began in. After a hand-back, a seat may have had two in one game. */
type OfDrawing = OfBeetle & { beetle?: SeatId | undefined };

export type PlayCommand =
  | Of<'start', InGame & { skipMissing?: boolean | undefined }>
  | Of<'roll', Turn>
  | Of<'roll-for', Turn>
  | Of<'auto-roll', { seat: SeatId; on: boolean }>
  | Of<'add-computers', { names: readonly string[] }>
  | Of<'pause', { paused: boolean }>
  | Of<'end', InGame>
  | Of<'draw', OfDrawing & DrawnPart>
  | Of<'name-drawing', OfDrawing & { name: string }>
  | Of<'at-pad', { seat: SeatId; on: boolean }>
  | Of<
      'hide-drawing',
      OfBeetle & { hidden: boolean; revision?: number | undefined; pass?: boolean | undefined }
    >
  | Of<'vote', OfBeetle & { for: SeatId }>
  | Of<'configure', SomeSettings & { once?: boolean | undefined }>;

export const SCORINGS = ['parts', 'faces', 'wins'] as const;
export type Scoring = (typeof SCORINGS)[number];

export type Started = Of<
  'started',
  Twist & {
    game: number;
    order: readonly SeatId[];
    /** Where there can be several tables, the order of play at each. */
    tables?: readonly (readonly SeatId[])[];
    rules: WithRules['rules'];
    house?: RuleSet | undefined;
    rollAgain?: true;
    together?: true;
    /** In a drive, if it is not by parts. */
    scoring?: Scoring;
    /** In a drive, the seats that play this game with real dice, if any do. */
    paper?: readonly SeatId[];
    commitment: string;
    /** What everyone begins with. */
    parts: Parts;
    everyoneFinishes: boolean;
  }
>;

/** Who pressed Roll, if not the seat's holder. */
export type RolledBy = 'host' | 'timer' | 'auto';

export type Rolled = Of<'rolled', { seat: SeatId; face: Face; part: Part | null; by?: RolledBy }>;

export type PlayEvent =
  | Started
  | Rolled
  | Of<'won', { seat: SeatId; turns: number }>
  | Of<'placed', { seat: SeatId; place: number; turns: number }>
  | Of<'ended', { game: number; secret: string }>
  | Of<'auto-set', { seat: SeatId; on: boolean }>
  | Of<'paused', { paused: boolean }>
  /** `blank` if it leaves no ink on any part. */
  | Of<'drew', OfDrawing & Omit<DrawnPart, 'strokes'> & { blank?: true }>
  /** At a table, `sharers` are the other seats of the same device. */
  | Of<'at-pad', { seat: SeatId; on: boolean; sharers?: readonly SeatId[] }>
  | Of<'drawing-named', OfDrawing & { blank?: true }>
  | Of<
      'drawing-hidden',
      OfBeetle & {
        hidden: boolean;
        /** It is from an earlier game, whose votes for it go or come back. */
        recount?: true;
        /** It is shown again, but not passed for a projector. */
        pass?: false;
      }
    >
  | Of<'voted', OfBeetle & { for: SeatId }>
  | Of<'configured', { settings: SomeSettings; once?: true }>;
