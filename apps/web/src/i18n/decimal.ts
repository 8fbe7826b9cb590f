import { locales } from './icu.ts';

/** A number rounded as the console rounds it, with the language's own point or comma. */
export const decimal = (value: number, places: number): string =>
  Number(value.toFixed(places)).toLocaleString(locales(), {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    useGrouping: false,
  });
