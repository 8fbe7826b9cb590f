import { locale } from '../../../i18n/icu.ts';

/** A day in words, or in figures where the browser lacks the language's calendar, as Chromium does Welsh's. */
export const dateOf = (at: number, dateStyle: 'long' | 'full'): string =>
  Intl.DateTimeFormat.supportedLocalesOf(locale()).length > 0
    ? new Date(at).toLocaleDateString(locale(), { dateStyle })
    : new Date(at).toLocaleDateString('en-GB');
