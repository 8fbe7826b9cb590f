import { checkName, likenessOf, sumOf } from '@beetle/engine';
import type { paper } from '../../../i18n/compiled/paper.ts';
import { type Role, roleOf, type Sheet } from './columns.ts';
import { teamsIn } from './list-teams.ts';
import { ANSWER, forwards, isNumbered, LIMITS, nameIn, type Row } from './sheet.ts';

// Turns a sheet into the entries that an organiser looks over. No row with words in it goes unshown.

export interface Entry {
  readonly name: string;
  readonly team?: string;
  /** What the list said, for an entry that differs from it or has a doubt. */
  readonly from?: string;
  /** Why it needs a look. An `unusable` one cannot be added. */
  readonly doubt?: keyof typeof paper.doubts;
}

/** Whether an entry is ticked until the organiser says otherwise. */
export const isAdvised = ({ doubt }: Entry) => !doubt || doubt === 'split' || doubt === 'more';

const NOT_A_NAME =
  /[:!?]|^(table|team|group|year|class) \d|\b(beetle|drive|list|register|players|names|attendees|20\d\d)\b|^(hi|hello|dear|see you|thanks|thank you|cheers|regards|(kind|best) (regards|wishes)|sent from|(grand |sub ?)?totals?)\b/i;
const ABSENT =
  /\b(not (attending|coming|going)|can['’]?t (come|make)|declined|cancell?ed|refunded)\b/i;
const REPLY = /attending|coming|rsvp/i;
const QUANTITY =
  /quantity|qty|tickets|places|how many|number of|^(adults|children)|cantidad|liczba|nifer|عدد/i;
const MORE = /(\+ ?\d|\bx ?[2-9])(,|$)|\((\+|&|(and|plus|with) )/i;
const PLURAL =
  /children|names|\(s\)|(guest|adult|attendee|player|member|participant|pupil|student)s/i;
const BETWEEN_PEOPLE = /[,;] ?(?:and |& )?| ?[&/] ?| (?:and|y|i|و|\+) (?!\d)/;
const NOTE = / (\([^()]*\)|[+x] ?\d+)$/;

/** `taken` is who the room already has. Null if there are far too many for a hall. */
export function entriesOf(
  sheet: Sheet,
  roles: readonly Role[],
  taken: readonly Entry[],
): Entry[] | null {
  const rows = sheet.body;
  const filled = rows.filter((cells) => cells.some(Boolean));
  if (filled.length > LIMITS.people || roles.length > LIMITS.columns) return null;
  const isAside = asidesIn(sheet);
  const columns = roles.map((role, at) => ({
    role: role === 'lastAndTeam' ? 'last' : role,
    at,
    isBackwards: isSurnameFirst(sheet, at),
  }));
  const read = (cells: Row) =>
    isAside(cells) ? leftOut(cells, 'not-a-name') : peopleIn(cells, sheet.headings, columns);
  const people = rows.map(read);
  const sizes = people.map(({ length }) => length);
  const teams = teamsIn(
    rows,
    roles,
    sizes,
    taken.flatMap(({ team }) => team ?? []),
  );
  const found = [...sheet.titles.flatMap(read), ...withTeams(people, teams)];
  return found.length > LIMITS.people ? null : toldApart(found, taken);
}

/** `people` has the entries of each of the rows. */
const withTeams = (people: readonly Entry[][], teams: readonly (string | undefined)[]) =>
  teams.flatMap((team, at) =>
    (people[at] ?? []).map((entry) => (team ? { ...entry, team } : entry)),
  );

/** "Bowen, Nia" is one person only where that is the column's habit. Elsewhere a comma parts two. */
function isSurnameFirst({ headings, body }: Sheet, at: number): boolean {
  const cells = body.map((row) => nameIn(row[at])).filter(Boolean);
  const withComma = cells.filter((cell) => cell.includes(','));
  // "Ann Lee, Bob Lee" is two people, however many rows are like it.
  const isPlain = withComma.some((cell) => /^\S+,|, ?\S+$/.test(cell));
  const isMost = withComma.length > cells.length / 2;
  return (
    isPlain &&
    isMost &&
    (headings.length > 0 || cells.length > 1) &&
    !PLURAL.test(headings[at] ?? '')
  );
}

/** Tells the words around a list: those above its headings or a gap, or outside its numbering. */
function asidesIn({ titles, headings, body }: Sheet): (cells: Row) => boolean {
  if (headings.length > 0) return (cells) => titles.includes(cells);
  const likely = body.filter(([cell = '']) => nameIn(cell) && !NOT_A_NAME.test(nameIn(cell)));
  const isListed = ([cell = '']: Row) => isNumbered(cell);
  if (likely.filter(isListed).length > likely.length / 2) return (cells) => !isListed(cells);
  const shape = body.map((cells) => (cells.some(Boolean) ? 'x' : '-')).join('');
  return (cells) => cells === body[0] && /^x-+x{3,}-*$/.test(shape);
}

function leftOut(cells: Row, doubt: 'not-a-name' | 'unmarked'): Entry[] {
  const name = cells.map(nameIn).find(Boolean) ?? cells.find((cell) => cell.includes('@'));
  return name ? [{ name, from: cells.filter(Boolean).join(', '), doubt }] : [];
}

type Column = { readonly role: Role; readonly at: number; readonly isBackwards: boolean };

function peopleIn(cells: Row, headings: Row, columns: readonly Column[]): Entry[] {
  const from = cells.filter(Boolean).join(', ');
  const marked = (role: Role) => columns.filter((column) => column.role === role);
  // A line that was typed under a sheet has no columns.
  const wholes = cells.length === 1 ? columns.slice(0, 1) : marked('name');
  const textOf = (role: Role) => marked(role).map(({ at }) => nameIn(cells[at]));
  const people = [
    ...wholes.flatMap(({ at, isBackwards }) => namesIn(nameIn(cells[at]), isBackwards)),
    ...(cells.length === 1 ? [] : joined(textOf('first'), textOf('last'))),
  ];
  if (people.length === 0) return leftOut(cells, 'unmarked');
  const under = (heading: RegExp) => cells.filter((_, at) => heading.test(headings[at] ?? ''));
  const isAbsent = ABSENT.test(from) || under(REPLY).some((cell) => /^(n$|no\b)/i.test(cell));
  const booked = sumOf(under(QUANTITY).map((cell) => Number(cell) || 0));
  const hasMore = booked > people.length || MORE.test(from);
  const doubt = isAbsent ? 'absent' : hasMore && 'more';
  return people.map((entry) => (doubt && isAdvised(entry) ? { ...entry, from, doubt } : entry));
}

/** First and last names pair off in order, and the final last name serves any lone words that are over. */
function joined(firsts: Row, lasts: Row): Entry[] {
  if (firsts.length === 0) return lasts.flatMap((last) => namesIn(last));
  return firsts.flatMap((first, at) =>
    namesIn(first).map((it) => {
      const last = ` ${lasts[at] ?? (it.name.includes(' ') ? '' : (lasts.at(-1) ?? ''))}`.trimEnd();
      return it.name.endsWith(last) ? it : { ...it, name: it.name + last };
    }),
  );
}

function namesIn(from: string, isBackwards = false): Entry[] {
  const bare = from.replace(NOTE, '');
  if (NOT_A_NAME.test(bare) || ANSWER.test(bare) || roleOf(bare) !== 'none')
    return [{ name: from, doubt: 'not-a-name' }];
  const names = bare.split(BETWEEN_PEOPLE, LIMITS.people + 1).filter(Boolean);
  if (names.length < 2) return names.map((name) => ({ name: name + from.slice(bare.length) }));
  if (isBackwards && names.length === 2 && bare.includes(','))
    return [{ name: forwards(bare) + from.slice(bare.length), from }];
  return names.map((name) => ({ name: name.trim(), from, doubt: 'split' }));
}

/** A name loses any note after it, unless that is what tells it from another. Its team can do so too. */
function toldApart(entries: readonly Entry[], taken: readonly Entry[]): Entry[] {
  const [here, seen] = [new Set(taken.flatMap(aliasesOf)), new Set<string>()];
  const bares = entries.map(({ name }) => likenessOf(name.replace(NOTE, '')));
  return entries.map((entry, at): Entry => {
    const bare = entry.name.replace(NOTE, '');
    const namesakes = entries.filter((_, place) => bares[place] === bares[at] && place !== at);
    const note = noteFor(entry, namesakes);
    const name = (namesakes.length > 0 && fitted(bare, note)) || fitted(bare, '');
    if (!name || (entry.team && !checkName(entry.team).ok)) return { ...entry, doubt: 'unusable' };
    const shown = { ...(name !== entry.name && { from: entry.name }), ...entry, name };
    if (name.includes('\ufffd')) return { ...shown, doubt: 'garbled' };
    if (!isAdvised(entry)) return shown;
    const likeness = likenessOf(bare + note);
    const isHere = aliasesOf(shown).some((alias) => here.has(alias));
    const doubt = isHere ? 'here' : seen.has(likeness) && 'twice';
    seen.add(likeness);
    return doubt ? { ...shown, doubt } : shown;
  });
}

/** Whether a name has its family after it depends on who else was on the same list. */
const aliasesOf = ({ name, team }: Entry): string[] =>
  [name, (team && fitted(name, ` (${team})`)) || name].map(likenessOf);

function noteFor({ name, team = '' }: Entry, namesakes: readonly Entry[]): string {
  const differs = namesakes.some((other) => likenessOf(other.team ?? team) !== likenessOf(team));
  return name.match(/ \([^()]*\)$/)?.[0] ?? (team && differs ? ` (${team})` : '');
}

/** More than this is a sentence, which initials would not make a name of. */
const MOST_WORDS = 5;

/** If a name is too long, its last words become initials. */
function fitted(name: string, note: string): string | undefined {
  const words = name.split(' ');
  const keeping = (whole: number) =>
    words.map((word, at) => (at < whole ? word : `${[...word][0]}.`)).join(' ');
  const tries =
    words.length > MOST_WORDS ? [name] : words.map((_, at) => keeping(words.length - at));
  return tries.map((each) => each + note).find((each) => checkName(each).ok);
}
