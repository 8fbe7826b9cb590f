import { byteLength } from './bytes.ts';

// A few words that somebody typed, and others will read.

/** Controls, half characters, line breaks, and the overrides that reverse the text around a name. */
export const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/** Leaves no ink. Hangul fillers are among the ignorables; the empty Braille cell is not. */
const INKLESS = /[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1d159}]/gu;

const ONLY_MARKS = /^\p{M}*$/u;

export type TextFault = 'control' | 'blank' | 'too-long';

export const tidied = (typed: string): string => typed.trim().normalize('NFC');

/** The text, trimmed and in NFC, or the reason it cannot be used. */
export function checkText(
  typed: string,
  graphemes: number,
  bytes: number,
):
  | { readonly ok: true; readonly text: string }
  | { readonly ok: false; readonly fault: TextFault } {
  const text = tidied(typed);
  if (CONTROL.test(text)) return { ok: false, fault: 'control' };
  if (ONLY_MARKS.test(text.replace(INKLESS, ''))) return { ok: false, fault: 'blank' };
  // Counting is slow, and a grapheme is at least one code unit.
  const isLong =
    byteLength(text) > bytes || (text.length > graphemes && countGraphemes(text) > graphemes);
  return isLong ? { ok: false, fault: 'too-long' } : { ok: true, text };
}

/** Two names that could be mistaken for each other give the same. */
export const likenessOf = (name: string): string =>
  name.normalize('NFKC').replace(INKLESS, '').toLowerCase();

export const countGraphemes = (text: string): number =>
  [...new Intl.Segmenter().segment(text)].length;
