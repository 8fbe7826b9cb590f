import { checkText, likenessOf } from '../text/typed.ts';
import { MAX_NAME_GRAPHEMES } from './limits.ts';
import { type Refusal, refuse } from './refusal.ts';

const MAX_NAME_BYTES = 256;

/** A name as typed, trimmed and in NFC, or the reason it cannot be used. */
export function checkName(typed: string): { readonly ok: true; readonly name: string } | Refusal {
  const checked = checkText(typed, MAX_NAME_GRAPHEMES, MAX_NAME_BYTES);
  return checked.ok ? { ok: true, name: checked.text } : refuse(`name-${checked.fault}`);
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
