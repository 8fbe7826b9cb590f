import { MAX_PAD_POINTS, type PadRow } from '@beetle/engine';
import { pad as words } from '../../../i18n/compiled/pad.ts';
import { plainDigits } from '../../../i18n/digits.ts';

/** A space, comma or point counts only between thousands, so that 1.5 is never read as 15. */
const WHOLE = /^([-−–+]?)\s*(\d+|\d{1,3}(?:[ ,.٬]\d{3})+)$/;

/** In the order of a row's `usual`. */
const USUAL_ROWS = [
  'ones',
  'twos',
  'threes',
  'fours',
  'fives',
  'sixes',
  'threeAlike',
  'fourAlike',
  'fullHouse',
  'smallStraight',
  'largeStraight',
  'fiveAlike',
  'chance',
] as const;

/** The points that were typed, or undefined for something that cannot be written. */
export function readPoints(typed: string): number | undefined {
  const [, sign, digits] = WHOLE.exec(plainDigits(typed)) ?? [];
  const size = Number(digits?.replace(/\D/g, ''));
  if (!(size <= MAX_PAD_POINTS)) return undefined;
  return sign && sign !== '+' ? 0 - size : size;
}

/** A row's name in the page's language. Empty if it has none. */
export function labelOf(row: PadRow | undefined): string {
  const usual = USUAL_ROWS[row?.usual ?? -1];
  return usual ? words.usual[usual] : (row?.label ?? '');
}

export const titleOf = (row: PadRow | undefined, index: number): string =>
  labelOf(row) || words.row({ number: index + 1 });
