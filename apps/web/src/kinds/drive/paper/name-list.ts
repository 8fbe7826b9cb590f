import { checkName, likenessOf } from '@beetle/engine';
import Papa from 'papaparse';

// Finds the names in whatever was pasted or opened: a spreadsheet's cells, a CSV file or an email.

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

export type NameList =
  | { readonly fault: 'too-long' | 'not-text' }
  /** With an `example`, that row can be read in several ways, and without a reading there are no entries. */
  | { readonly entries: readonly Entry[]; readonly example?: readonly string[] };

type Row = readonly string[];

/** `taken` is the names that the room already has. */
export function readNameList(text: string, taken: readonly string[], reading?: Reading): NameList {
  if (text.length > MOST_CHARACTERS) return { fault: 'too-long' };
  if (text.includes('\ufffd') || text.includes('\0')) return { fault: 'not-text' };
  const rows = rowsOf(withRecipientsListed(text));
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

const RECIPIENT = /(?:"([^"\n]{1,80})"|([^,;:<>"\n\t]{1,80}))\s?<[^\s<>@]{1,64}@[^\s<>]{1,255}>/g;

/** An email's line of recipients becomes a line for each, with the first name first. */
const withRecipientsListed = (text: string): string =>
  text.replace(/^.*<.*$/gm, (line) => {
    const found = [...line.slice(0, LONGEST_CELL * 50).matchAll(RECIPIENT)];
    if (found.length === 0 || /^from:/i.test(line) || line.includes('\t')) return line;
    return found
      .map(([, quoted, bare = '']) => quoted?.split(/, ?/).reverse().join(' ') ?? bare)
      .join('\n');
  });

/** The rows as typed, by whichever separator divides the most. A comma is often part of a name. */
function rowsOf(text: string): Row[] {
  const lines = text.replace(/\r\n?/g, '\n').replace(/^\ufeff?("?sep=."?\n)?/, '');
  const [best = []] = ['\t', ';', ',', '|']
    .map((delimiter) => rowsBy(lines, delimiter))
    .map((rows, at) => ({
      rows,
      split: rows.filter(({ length }) => length > 1).length * (at < 2 ? 2 : 1),
    }))
    .sort((a, b) => b.split - a.split)
    .map(({ rows }) => rows);
  return best.map((cells) => cells.map(tidy));
}

/** Where quotes do not pair up, they were typed as part of a name, and swallow no lines. */
function rowsBy(text: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  return errors.length === 0
    ? data
    : Papa.parse<string[]>(text, { delimiter, fastMode: true }).data;
}

const tidy = (cell: string): string =>
  cell
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const NUMBERING = /^(>+ ?)?([-–—*•·▪◦] ?|[(#]?\p{Nd}+([.):] ?| [-–] | )|\(?[a-z]\) )?/u;
const PHONE = /[-–:,]? ?\+?\(?\d[\d ()-]{6,}\d/g;
const EMAIL = /[<(]?[^\s<>()@]{1,64}@[^\s<>()@]{1,255}\.[a-z]{2,24}[>)]?/gi;

/** A cell without what was only around the name. Empty if it holds none, as a number or an address does not. */
function nameIn(cell: string): string {
  const bare = cell
    .slice(0, LONGEST_CELL)
    .replace(EMAIL, '')
    .replace(PHONE, '')
    .trim()
    .replace(NUMBERING, '')
    .trim();
  const name = bare.replace(/^"([^"]*)"$/, '$1');
  return /\p{L}|\p{Extended_Pictographic}/u.test(name) ? name : '';
}

const LONGEST_CELL = 300;

const HEADINGS = {
  first:
    /^(((player|child|pupil|student|guest)s?)? ?(first|given|christian|fore) ?names?|first|prenom|vorname|imie|enw cyntaf|الاسم الاول)$/,
  last: /^(((player|child|pupil|student|guest)s?)? ?(last|family|sur|second) ?names?|last|nachname|nazwisko|apellidos?|cyfenw|(اسم )?العايلة|اللقب)$/,
  whole:
    /^(((full|player|child|pupil|student|guest|attendee|member)s?)? ?names?|nom|nombres?( completo| y apellidos?)?|enw(au| llawn)?|imiona|imie i nazwisko|الاسم( الكامل)?|الاسماء)$/,
  person:
    /^(player|child|children|pupil|student|guest|attendee|member|participant|who)s?$|^(chwaraew(y?r)|gracze?|jugador(es)?|اللاعب(ون)?)$/,
};

function isHeading(cell: string, heading: RegExp): boolean {
  const plain = cell.slice(0, LONGEST_CELL).normalize('NFD').toLowerCase();
  return heading.test(
    plain
      .replace(/\(.*\)|[\p{M}'’:*]/gu, '')
      .replace(/[_-]/g, ' ')
      .trim(),
  );
}

/** For each person in a row, the columns that make their name. None unless this row is one of headings. */
function columnsIn(cells: Row, below: readonly Row[]): number[][] {
  const [[first = -1] = [], [last = -1] = [], wholes = [], persons = []] = Object.values(
    HEADINGS,
  ).map((heading) => cells.flatMap((cell, at) => (isHeading(cell, heading) ? at : [])));
  // "Child" or "Guest" may be a kind of ticket, and then others in its column are too.
  const isValue = (at: number) =>
    cells.length > 1 &&
    below.some((row) => isHeading(row[at] ?? '', HEADINGS.person) && row.join() !== cells.join());
  const named = wholes.length > 0 ? wholes : persons.filter((at) => !isValue(at)).slice(0, 1);
  const [given = -1] = first >= 0 ? [first] : named;
  if (given < 0) return last >= 0 && cells.length === 1 ? [[last]] : [];
  return last >= 0 ? [[given, last]] : (first >= 0 ? [first] : named).map((at) => [at]);
}

const TOTAL = /^(grand |sub ?)?totals?\b/i;
/** Headings are looked for this far down. */
const MOST_TITLE_ROWS = 10;

const filledIn = (cells: Row): string[] => cells.filter(Boolean);

/** Null if there is no row of headings, with nothing above it but titles. */
function underHeadings(rows: readonly Row[]): { names: string[]; titles: string[] } | null {
  const at = rows
    .slice(0, MOST_TITLE_ROWS)
    .findIndex((cells, index) => columnsIn(cells, rows.slice(index + 1)).length > 0);
  const headings = rows[at];
  if (!headings) return null;
  const above = rows
    .slice(0, at)
    .map(filledIn)
    .filter(({ length }) => length > 0);
  const isTitle = (cells: Row) =>
    above.length === 1 ||
    cells.length < filledIn(headings).length ||
    NOT_A_NAME.test(cells.join(' '));
  if (
    !above.every(isTitle) ||
    above.some((cells) => cells.length > 1 && cells.length >= filledIn(headings).length)
  )
    return null;
  const people = columnsIn(headings, rows.slice(at + 1));
  const names = rows
    .slice(at + 1)
    .filter((cells) => cells.join() !== headings.join() && !TOTAL.test(cells.find(Boolean) ?? ''))
    .flatMap((cells) =>
      headings.length === 1
        ? filledIn(cells.map(nameIn)).join(', ')
        : people.map((columns) =>
            filledIn(columns.map((column) => nameIn(cells[column] ?? ''))).join(' '),
          ),
    );
  return { names, titles: above.map((cells) => cells.join(', ')) };
}

const NOT_A_NAME =
  /[:!?]|,$|^(table|team|group|year|class) \d|^see you|\b(beetle|drive|list|register|players|names|attendees|20\d\d)\b|^(hi|hello|dear|thanks|thank you|cheers|regards|(kind|best) (regards|wishes)|sent from|totals?)\b|^(from|to|cc|subject|date):/i;

/** Parts the rows that hold names from those that only stand around them. */
function withoutTitles(rows: readonly Row[]) {
  const named = rows.map((cells) => ({ cells: cells.map(nameIn).filter(Boolean), typed: cells }));
  const filled = named.filter(({ cells }) => cells.length > 0);
  const isMarked = ({ typed }: (typeof named)[number]) =>
    /^(>+ ?)?([-–—*•·▪◦]|[(#]?\p{Nd})/u.test(typed.find(Boolean) ?? '');
  const marked = filled.filter(isMarked).length;
  const likely = filled.filter(({ cells: [first = ''] }) => !NOT_A_NAME.test(first)).length;
  const wide = filled.filter(({ cells }) => cells.length > 1).length;
  const isTitle = (row: (typeof named)[number]) => {
    const [first = '', second] = row.cells;
    const at = named.indexOf(row);
    const standsApart =
      row === filled[0] &&
      named[at + 1]?.cells.length === 0 &&
      !!named[at + 3]?.cells.length &&
      !!named[at + 2]?.cells.length;
    if (isMarked(row)) return false;
    if (marked > likely / 2 || NOT_A_NAME.test(first)) return true;
    return second === undefined && (standsApart || (row === filled[0] && wide > filled.length / 2));
  };
  const titles = filled.slice(0, MOST_ROWS).filter(isTitle);
  return {
    titles: titles.map(({ cells }) => cells.join(', ')),
    body: filled.filter((row) => !titles.includes(row)).map(({ cells }) => cells),
  };
}

/** Only so many rows are looked over for titles. A longer list is too long for a hall in any case. */
const MOST_ROWS = 500;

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
