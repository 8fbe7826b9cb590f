import { byteLength } from '../text/bytes.ts';
import { MAX_NAME_GRAPHEMES } from './limits.ts';
import { type Refusal, refuse } from './refusal.ts';

const MAX_NAME_BYTES = 256;

/** Controls, half characters, line breaks, and the overrides that reverse the text around a name. */
export const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/** Leaves no ink. Hangul fillers are among the ignorables; the empty Braille cell is not. */
const INKLESS = /[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1d159}]/gu;

const ONLY_MARKS = /^\p{M}*$/u;

/** A name as typed, trimmed and in NFC, or the reason it cannot be used. */
export function checkName(typed: string): { readonly ok: true; readonly name: string } | Refusal {
  const name = typed.trim().normalize('NFC');
  if (CONTROL.test(name)) return refuse('name-control');
  if (ONLY_MARKS.test(name.replace(INKLESS, ''))) return refuse('name-blank');
  if (byteLength(name) > MAX_NAME_BYTES) return refuse('name-too-long');
  // Counting is slow, and a grapheme is at least one code unit.
  if (name.length > MAX_NAME_GRAPHEMES && countGraphemes(name) > MAX_NAME_GRAPHEMES)
    return refuse('name-too-long');
  return { ok: true, name };
}

/** The name itself, or "Sam (2)" where it could be mistaken for one already taken. */
export const distinctName = (name: string, taken: readonly string[]): string =>
  nameGiver(taken)(name);

/** The same for one name after another, each of which is then taken too. */
export function nameGiver(taken: readonly string[]): (name: string) => string {
  const looks = new Set(taken.map(likenessOf));
  return (name) => {
    const look = likenessOf(name);
    const lookOf = (n: number) => (n === 1 ? look : `${look}(${n})`);
    let n = 1;
    while (looks.has(lookOf(n))) n++;
    looks.add(lookOf(n));
    return n === 1 ? name : `${name} (${n})`;
  };
}

/** Two names that could be mistaken for each other give the same. */
export const likenessOf = (name: string): string =>
  name.normalize('NFKC').replace(INKLESS, '').toLowerCase();

export const countGraphemes = (text: string): number =>
  [...new Intl.Segmenter().segment(text)].length;
