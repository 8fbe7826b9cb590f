import { common } from './compiled/common.ts';
import { locales, type Phrase } from './icu.ts';

interface Named {
  readonly name: string;
}

export const listed = (items: readonly Phrase[], between = common.comma): Phrase =>
  items.map((item, index) => [index > 0 && between, item]);

/** Whole sentences, one after another. Any that is false or null is left out. */
export const sentences = (...all: Phrase[]): Phrase => listed(all.filter(Boolean), ' ');

/** For `sort`: the alphabet of the page's language, with "Class 2" before "Class 10". */
export function byName(): (a: Named, b: Named) => number {
  const { compare } = new Intl.Collator(locales(), { numeric: true });
  return (a, b) => compare(a.name, b.name);
}
