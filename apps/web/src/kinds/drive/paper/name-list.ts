import { checkName, likenessOf } from '@beetle/engine';
import { NOT_A_NAME, underHeadings, withoutTitles } from './find-names.ts';
import { type Row, rowsOf } from './rows.ts';

// Turns a pasted list into the entries that an organiser looks over, each with a name that fits.

/** Many times the longest register of a full hall. */
export const MOST_CHARACTERS = 200_000;

/** How a row of several cells names people. */
export const READINGS = ['first-last', 'last-first', 'first-cell', 'each-cell'] as const;
export type Reading = (typeof READINGS)[number];

export interface Entry {
  readonly name: string;
  /** The name as written, if that was too long. */
  readonly from?: string;
  /** Why it is left out unless the organiser says otherwise. An `unusable` one cannot be added. */
  readonly doubt?: 'not-a-name' | 'twice' | 'here' | 'unusable';
}

type NameList =
  | { readonly fault: 'too-long' | 'not-text' }
  /** With an `example`, that row can be read in several ways, and without a reading there are no entries. */
  | { readonly entries: readonly Entry[]; readonly example?: readonly string[] };

/** `taken` is the names that the room already has. */
export function readNameList(text: string, taken: readonly string[], reading?: Reading): NameList {
  if (text.length > MOST_CHARACTERS) return { fault: 'too-long' };
  if (text.includes('\ufffd') || text.includes('\0')) return { fault: 'not-text' };
  const rows = rowsOf(text);
  const headed = underHeadings(rows);
  if (headed) return { entries: entriesOf(headed.names, headed.titles, taken) };
  const { titles, body } = withoutTitles(rows);
  const example = body.find((cells) => cells.length > 1);
  if (!example) return { entries: entriesOf(body.flat(), titles, taken) };
  const names = reading ? body.flatMap((cells) => namesIn(cells, reading)) : [];
  return { example, entries: reading ? entriesOf(names, titles, taken) : [] };
}

export function namesIn(cells: Row, reading: Reading): string[] {
  const [first = '', second = ''] = cells;
  if (reading === 'each-cell')
    return cells.flatMap((cell) => cell.replace(/^(and|&) /, '').split(/ (?:and|&) /));
  if (reading === 'first-cell') return [first];
  return [(reading === 'first-last' ? `${first} ${second}` : `${second} ${first}`).trim()];
}

function entriesOf(names: Row, titles: Row, taken: Row): Entry[] {
  const [here, seen] = [new Set(taken.map(likenessOf)), new Set<string>()];
  const people = names.filter(Boolean).map((written): Entry => {
    const entry = {
      ...(NOT_A_NAME.test(written) && { doubt: 'not-a-name' as const }),
      ...fitted(written),
    };
    const likeness = likenessOf(entry.name);
    const doubt = here.has(likeness) ? 'here' : seen.has(likeness) && 'twice';
    seen.add(likeness);
    return doubt && !entry.doubt ? { ...entry, doubt } : entry;
  });
  return [...people, ...titles.map((title): Entry => ({ doubt: 'not-a-name', ...fitted(title) }))];
}

/** A name loses any note after it. If it is too long, its last words become initials. */
function fitted(written: string): Entry {
  const words = written.replace(/ (\([^()]*\)|\+ ?\d+)$/, '').split(' ');
  const keeping = (whole: number) =>
    words.map((word, at) => (at < whole ? word : `${[...word][0]}.`)).join(' ');
  const wholes =
    words.length > MOST_WORDS ? [words.length] : words.map((_, at) => words.length - at);
  const name = wholes.map(keeping).find((each) => checkName(each).ok);
  if (name === undefined) return { name: written, doubt: 'unusable' };
  return name === written ? { name } : { name, from: written };
}

/** More than this is a sentence, which initials would not make a name of. */
const MOST_WORDS = 5;
