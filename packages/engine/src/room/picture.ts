import { PICTURE_BASE } from '../rules/picture.ts';
import type { Stroke } from './drawing.ts';

const digits = (value: number, length = 1) => value.toString(PICTURE_BASE).padStart(length, '0');

/** Strokes as a rule's `picture`. It may be too long for one, or empty. */
export const pictureOf = (strokes: readonly Stroke[]): string =>
  strokes
    .map(({ colour, points }) => `${digits(colour)}11${points.map((at) => digits(at, 2)).join('')}`)
    .join('.');

/** The strokes of a rule's `picture`, in a square of their own. */
export const strokesIn = (picture: string | undefined): Stroke[] =>
  (picture?.split('.') ?? []).map((stroke) => {
    const [colour = 0, , , ...points] = (stroke.match(/^.|(?<=^..?).|../g) ?? []).map((number) =>
      Number.parseInt(number, PICTURE_BASE),
    );
    return { colour, points };
  });
