import { common } from './compiled/common.ts';
import type { Phrase } from './icu.ts';

export const listed = (items: readonly Phrase[], between = common.comma): Phrase =>
  items.map((item, index) => [index > 0 && between, item]);

/** Whole sentences, one after another. Any that is false or null is left out. */
export const sentences = (...all: Phrase[]): Phrase => listed(all.filter(Boolean), ' ');
