import type { Part } from '../rules/rules.ts';
import type { SeatId } from './messages.ts';

/** The pencil, the player's own colour, and ten more. */
export const PALETTE_SIZE = 12;
/** Thin, usual and thick. */
export const WIDTH_COUNT = 3;
/** What a stroke that closes on itself holds: nothing, its colour, or that and the player's pattern. */
export const FILLS = ['none', 'plain', 'pattern'] as const;
export type Fill = (typeof FILLS)[number];
/** Coordinates run from 0 to this, across and down the beetle's square. */
export const SQUARE = 1000;
/** For one part, which must also fit in one message. */
export const MAX_STROKES = 64;
export const MAX_POINTS = 600;

export interface Stroke {
  readonly colour: number;
  /** 1 if it is left out. */
  readonly width?: number | undefined;
  /** `plain` if it is left out. */
  readonly fill?: Fill | undefined;
  /** x, y, x, y and so on. */
  readonly points: readonly number[];
}

/** One part of a beetle, drawn by hand. No strokes stands for the stock part. */
export interface DrawnPart {
  readonly part: Part;
  /** Which of the beetle's parts of that kind it is, from 0. */
  readonly index: number;
  readonly strokes: readonly Stroke[];
}

/** As it is stored: in the entry that holds its `drew`, but in no commit. */
export interface Drawing extends DrawnPart {
  readonly game: number;
  /** The seat that the beetle began in. */
  readonly beetle: SeatId;
}

/** What a drawing is called. It is stored and served with the strokes, and so is hidden with them. */
export interface DrawingName extends Pick<Drawing, 'game' | 'beetle'> {
  readonly name: string;
}

/** What has been stored of one beetle's drawing: its size, how many times it was drawn on, and which parts have ink. */
type BeetleInk = readonly [bytes: number, revision: number, inked: readonly string[]];

/** The drawings that a room has stored: their bytes in all, and by game and beetle. */
export interface InkUsed {
  readonly all: number;
  readonly games: Readonly<Record<number, Readonly<Record<SeatId, BeetleInk>>>>;
}

export const NO_INK: InkUsed = { all: 0, games: {} };

export const inkOf = ({ games }: InkUsed, game: number, beetle: SeatId): BeetleInk =>
  games[game]?.[beetle] ?? [0, 0, []];

export function withInk(used: InkUsed, drawing: Drawing | DrawingName): InkUsed {
  const { game, beetle } = drawing;
  const size = JSON.stringify(drawing).length;
  const [bytes, revision, before] = inkOf(used, game, beetle);
  const inked = inkedAfter(before, drawing);
  const beetles = { ...used.games[game], [beetle]: [bytes + size, revision + 1, inked] as const };
  return { all: used.all + size, games: { ...used.games, [game]: beetles } };
}

/** A name counts as a part. */
function inkedAfter(before: readonly string[], drawing: Drawing | DrawingName): string[] {
  const [place, { length }] =
    'name' in drawing
      ? ['name', drawing.name]
      : [`${drawing.part} ${drawing.index}`, drawing.strokes];
  const others = before.filter((each) => each !== place);
  return length > 0 ? [...others, place] : others;
}
