import type { Face } from '../../dice/face.ts';
import type { SomeSettings } from '../../room/kind-types.ts';
import type { SeatId, Seeding } from '../../room/messages.ts';
import type { BaseState } from '../../room/state.ts';
import type { DiceCommand, DiceEvent, Lifted, Thrown, Wrote } from './messages.ts';

declare module '../../room/kind-types.ts' {
  interface KindTypes {
    dice: {
      state: DiceState;
      command: DiceCommand | Seeding<'set-seed'>;
      event: DiceEvent | Seeding<'seed-set'>;
      settings: DiceSettings & { count: number };
      /** Tables of 1.0.0 and 1.1.0 have no settings. */
      created: { readonly count: number; readonly settings?: DiceSettings };
    };
  }
}

declare module '../../room/vault.ts' {
  interface Holdings {
    /** At a dice table: the faces under its own cups, if any are down. */
    readonly cups?: Readonly<Record<SeatId, readonly Face[]>>;
  }
}

export const MAX_THROWS_PER_TURN = 9;
export const PAD_KINDS = ['plain', 'five-dice'] as const;

export interface DiceSettings {
  readonly turns: boolean;
  /** 0 for any number. It applies only with `turns`. */
  readonly throwsPerTurn: number;
  /** Whether the pages offer cups in place of the tray. `shake` works either way. */
  readonly cups: boolean;
  /** The rows that the score pad begins with. */
  readonly pad: (typeof PAD_KINDS)[number];
}

export const FREE_THROWING: DiceSettings = {
  turns: false,
  throwsPerTurn: 0,
  cups: false,
  pad: 'plain',
};

/** The settings after those of these changes that a dice table has. */
export const withDiceChanges = (now: DiceSettings, changes: SomeSettings): DiceSettings => ({
  turns: changes.turns ?? now.turns,
  throwsPerTurn: changes.throwsPerTurn ?? now.throwsPerTurn,
  cups: changes.cups ?? now.cups,
  pad: changes.pad ?? now.pad,
});

/** `n` counts the table's throws from 0. */
export type Throw = Omit<Thrown, 'type'> & { readonly n: number };

/** How far a seat is along its own faces, and how many of the room's nonces they use. */
export interface Stream {
  readonly nonceCount: number;
  readonly drawn: number;
}

type Streams = Readonly<Record<SeatId, Stream>>;

export type Points = Readonly<Record<SeatId, number>>;

export interface PadRow {
  /** Empty for a row that has only its number. */
  readonly label: string;
  /** Which of the five-dice game's rows it is, from 0, so that each page can use its own words. */
  readonly usual?: number;
  readonly points: Points;
}

export interface ScorePad {
  readonly rows: readonly PadRow[];
}

/** Something written on the pad. `n` counts the table's entries, and `was` is what it wrote over. */
export type PadEntry = Omit<Wrote, 'type'> & { readonly n: number; readonly was: Points };

/** A room of the kind `dice`: one set of dice, a score pad and a cup each. Always `playing`. */
export interface DiceState extends BaseState {
  readonly kind: 'dice';
  readonly settings: DiceSettings;
  readonly count: number;
  readonly throws: number;
  /** The last few throws, newest first. */
  readonly history: readonly Throw[];
  /** The indexes of the dice that are set aside from the next throw. */
  readonly held: readonly number[];
  /** Which of the room's secrets is in use, counted from 1. */
  readonly round: number;
  readonly streams: Streams;

  /** Null without `turns`, or with nobody seated. */
  readonly turn: SeatId | null;
  /** Its index in `seats`, which says who is next if that seat goes. */
  readonly turnPlace: number;
  readonly turnThrows: number;
  /** When the turn began, or its dice were last thrown or held. */
  readonly turnSince: number;

  readonly pad: ScorePad;
  /** The last sheet with scores that was put aside. */
  readonly formerPad: ScorePad | null;
  /** How many times the pad has had another sheet. */
  readonly sheet: number;
  /** The last few entries on this sheet that have not been undone, newest first. */
  readonly entries: readonly PadEntry[];
  readonly writes: number;

  /** For each cup that is down, how many dice it had at each shake, oldest first. */
  readonly cups: Readonly<Record<SeatId, readonly number[]>>;
  /** `drawn` counts only the faces that have been lifted. */
  readonly cupStreams: Streams;
  readonly shakes: number;
  readonly lifts: number;
  readonly lastLift: Omit<Lifted, 'type'> | null;
  /** Whether no throw, nor any change of settings, has come since that. */
  readonly liftOnShow: boolean;
}

/** A seat's faces are fixed at its first use of them in a round, so that no later arrival can steer them. */
export const streamOf = (streams: Streams, { nonces }: BaseState, seat: SeatId): Stream =>
  streams[seat] ?? { nonceCount: nonces.length, drawn: 0 };

/** The streams once a seat has drawn so many more faces. */
export function withDrawn(streams: Streams, state: BaseState, seat: SeatId, more: number): Streams {
  const stream = streamOf(streams, state, seat);
  return { ...streams, [seat]: { ...stream, drawn: stream.drawn + more } };
}

/** Whether anyone has ever thrown or shaken here. */
export const hasUsedDice = ({ throws, shakes }: DiceState): boolean => throws + shakes > 0;

/** Whether any dice have come from the secret that is in use. */
export const hasUncheckedDice = ({ streams, cupStreams }: DiceState): boolean =>
  Object.keys({ ...streams, ...cupStreams }).length > 0;
