import { PICTURE_BASE } from '../rules/picture.ts';
import { FILLS, type Stroke } from './drawing.ts';

const digits = (value: number, length = 1) => value.toString(PICTURE_BASE).padStart(length, '0');

function textOf({ colour, width = 1, fill = 'plain', points }: Stroke): string {
  const manner = [colour, width, FILLS.indexOf(fill)].map((each) => digits(each));
  return [...manner, ...points.map((at) => digits(at, 2))].join('');
}

/** Strokes as a rule's `picture`. It may be too long for one, or empty. */
export const pictureOf = (strokes: readonly Stroke[]): string => strokes.map(textOf).join('.');

/** The strokes of a rule's `picture`, in a square of their own. */
export const strokesIn = (picture: string | undefined): Stroke[] =>
  (picture?.split('.') ?? []).map((stroke) => {
    const numbers = [...stroke.slice(0, 3), ...(stroke.slice(3).match(/../g) ?? [])];
    const [colour = 0, width = 1, at = 1, ...points] = numbers.map((number) =>
      Number.parseInt(number, PICTURE_BASE),
    );
    const fill = FILLS[at] ?? 'plain';
    return { colour, ...(width !== 1 && { width }), ...(fill !== 'plain' && { fill }), points };
  });
