import { locale } from './icu.ts';

/** A number with exactly this many decimal places, behind the language's own point or comma. */
export const decimal = (value: number, places: number): string =>
  value.toLocaleString(locale(), {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    useGrouping: false,
  });
