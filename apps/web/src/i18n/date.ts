import { locale, locales } from './icu.ts';

type Format = Intl.DateTimeFormatOptions;

/** A day in words, or in figures where the browser lacks the language's calendar, as Chromium does Welsh's. */
export function dateOf(at: number, style: Format['dateStyle'], timeStyle?: 'short'): string {
  const hasWords = Intl.DateTimeFormat.supportedLocalesOf(locale()).length > 0;
  const format: Format = { dateStyle: hasWords ? style : 'short', timeStyle };
  return new Intl.DateTimeFormat(locales(), format).format(at);
}
