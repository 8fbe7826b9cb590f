import { LONGEST_CELL, type Row } from './rows.ts';

// Tells the names in some rows from the headings, titles and numbers around them.

const NUMBERING = /^(>+ ?)?([-–—*•·▪◦] ?|[(#]?\p{Nd}+([.):] ?| ?[-–] | )|\(?[a-z]\) )?/u;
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

const HEADINGS = {
  first:
    /^(((player|child|pupil|student|guest)s?)? ?(first|given|christian|fore) ?names?|first|prenom|vorname|imie|enw cyntaf|الاسم الاول)$/,
  last: /^(((player|child|pupil|student|guest)s?)? ?(last|family|sur|second) ?names?|last|nachname|nazwisko|apellidos?|cyfenw|(اسم )?العايلة|اللقب)$/,
  whole:
    /^(((full|player|child|pupil|student|guest|attendee|member)s?)? ?names?|nom|nombres?( completo| y apellidos?)?|enw(au| llawn)?|imiona|imie i nazwisko|الاسم( الكامل)?|اسم (الطالب|التلميذ|اللاعب|المشارك)ة?|الاسماء)$/,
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
export function underHeadings(rows: readonly Row[]): { names: string[]; titles: string[] } | null {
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

export const NOT_A_NAME =
  /[:!?]|,$|^(table|team|group|year|class) \d|^see you|\b(beetle|drive|list|register|players|names|attendees|20\d\d)\b|^(hi|hello|dear|thanks|thank you|cheers|regards|(kind|best) (regards|wishes)|sent from|totals?)\b|^(from|to|cc|subject|date):/i;

/** Parts the rows that hold names from those that only stand around them. */
export function withoutTitles(rows: readonly Row[]) {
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
