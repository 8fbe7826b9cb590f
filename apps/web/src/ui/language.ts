import { CATALOGUES } from '../i18n/compiled/catalogues.ts';
import { translate } from '../i18n/icu.ts';
import { amendEntry } from '../platform/history.ts';
import { storage } from '../platform/storage.ts';

/** public/boot.js reads this too. */
export const LANGUAGE_KEY = 'language';

/** The language that we have for a tag such as `es-MX`. */
const codeOf = (tag: string | null): string | undefined =>
  ['en', ...Object.keys(CATALOGUES)].find((code) => code === tag?.toLowerCase().split(/[-_]/)[0]);

/** Puts the page in this device's language. If that cannot be fetched, it stays in English. */
export async function loadLanguage(): Promise<void> {
  const address = new URL(location.href);
  const asked = codeOf(address.searchParams.get('lang'));
  if (asked) {
    // Left in the address, it would undo a later choice, and choose for whoever is sent the link.
    address.searchParams.delete('lang');
    amendEntry({}, address.href);
    storage.set(LANGUAGE_KEY, asked);
  }
  const lang = [storage.get(LANGUAGE_KEY), ...navigator.languages].map(codeOf).find(Boolean) ?? '';
  const found = await CATALOGUES[lang]?.().catch(() => {});
  if (!found) return;
  translate(found.default);
  Object.assign(document.documentElement, { lang, dir: found.default.dir });
}
