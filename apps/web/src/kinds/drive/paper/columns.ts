import { ANSWER, nameIn, type Row } from './sheet.ts';

// Guesses what each column holds, where that is nearly always right. The organiser can pick others.

/** Each `name` or `first` column gives a person for each row. A `last` is joined to a `first`. */
export const ROLES = ['none', 'name', 'first', 'last', 'team', 'lastAndTeam'] as const;
export type Role = (typeof ROLES)[number];
export type Sheet = ReturnType<typeof sheetOf>;

export const isTeam = (role?: Role): boolean => role === 'team' || role === 'lastAndTeam';

const PERSON =
  '(player|child|children|adult|parent|partner|pupil|student|guest|attendee|(family |team )?member|participant|captain)s?';
const FIRST =
  /(first|given|christian|fore) ?names?$|^(first|prenom|vorname|imie|enw cyntaf|الاسم الاول)$/;
const LAST =
  /(last|family|sur|second) ?names?$|^(last|nachname|nazwisko|apellidos?|cyfenw|(اسم )?العايلة|اللقب)$/;
const WHOLE = [
  new RegExp(`^(what is )?((your|full|${PERSON}) +)*names?$|^${PERSON}$`),
  new RegExp(`^(full )?names? of .*(${PERSON}|person|people|sibling|others)|^surname,? forename$`),
  /^(who|nom|nombres?( completo| y apellidos?)?|enw(au| llawn)?|imiona|imie i nazwisko|chwaraew(y?r)|gracze?|jugador(es)?)$/,
  /^(الاسم( الكامل)?|اسم (الطالب|التلميذ|اللاعب|المشارك)ة?|الاسماء|اللاعب(ون)?)$/,
];
const GROUP = '(famil(y|ies)|teams?|households?)';
const TEAM = [
  new RegExp(
    `^(name of |which )?(your )?${GROUP}( ?(/|or|&|and) ?${GROUP})?( (name|group|id|no|number))?$`,
  ),
  /^(teulu|tim|rodzina|druzyna|zespoł|familia|equipo|(اسم )?(الفريق|الاسرة))$/,
];
const NOT_COMING = /emergency|contact|billing|teacher/i;
/** Headings are looked for this far down. */
const MOST_TITLES = 12;

function bareOf(heading: string): string {
  const plain = heading.slice(0, 80).normalize('NFD').toLowerCase().replace(/[_-]/g, ' ');
  return plain.replace(/\(.*\)|[\p{M}\d'’:;*?#]/gu, '').trim();
}

/** Which of a person's names a heading stands for. */
export function roleOf(heading = ''): Role {
  const bare = bareOf(heading);
  if (WHOLE.some((pattern) => pattern.test(bare))) return 'name';
  return FIRST.test(bare) ? 'first' : LAST.test(bare) ? 'last' : 'none';
}

const widthOf = (cells: Row): number => cells.filter(Boolean).length;

/** "Child" may be a surname, or a kind of ticket. It heads no column that repeats it or began above it. */
const isHeadingRow = (cells: Row, at: number, rows: readonly Row[]): boolean =>
  cells.some((cell, column) => {
    if (roleOf(cell) === 'none') return false;
    if (/name/i.test(cell)) return true;
    const isLike = (row: Row) => row.join() !== cells.join() && roleOf(row[column]) !== 'none';
    return rows.slice(0, at).every((row) => widthOf(row) < widthOf(cells)) && !rows.some(isLike);
  });

/** `titles` are the rows above the headings. Both are empty if no headings are found. */
export function sheetOf(rows: readonly Row[]) {
  const at = rows.slice(0, MOST_TITLES).findIndex(isHeadingRow);
  const [headings = [], below] = [rows[at], rows.slice(at + 1)];
  // Under a lone heading, a comma is part of the name.
  const body = headings.length === 1 ? below.map((row) => [row.filter(Boolean).join(', ')]) : below;
  const width = Math.max(headings.length, ...body.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, column) => headings[column] ?? '');
  const isName = (cell?: string) => !!nameIn(cell) && !ANSWER.test(cell ?? '');
  const named = columns.map((_, column) => width === 1 || body.some((row) => isName(row[column])));
  // With no headings, a column is guessed only if no other could hold names.
  const only: Role = named.filter(Boolean).length === 1 ? 'name' : 'none';
  const team = teamColumn(columns, body);
  const roles = byHeadings(
    columns.map((heading, column) => (named[column] && column !== team ? heading : '')),
  );
  if (team >= 0) roles[team] = 'team';
  const guesses = at < 0 ? named.map((is) => (is ? only : 'none')) : roles;
  return { titles: rows.slice(0, Math.max(0, at)), headings, body, guesses };
}

/** "Family?" over a column of yes and no is a kind of ticket. */
function teamColumn(headings: Row, body: readonly Row[]): number {
  const plain = headings.findIndex(
    (heading, at) =>
      roleOf(heading) === 'none' &&
      TEAM.some((pattern) => pattern.test(bareOf(heading).replace(/\.$/, ''))) &&
      body.some((row) => row[at] && !ANSWER.test(row[at])),
  );
  return plain >= 0 ? plain : familyNameColumn(headings, body);
}

/** "Family name" is a last name, unless the people have theirs without it, or a row is a whole family. */
function familyNameColumn(headings: Row, body: readonly Row[]): number {
  const family = headings.findIndex((heading) => /^family ?name$/.test(bareOf(heading)));
  const roles = headings.map((heading, at) =>
    at === family || NOT_COMING.test(heading) || /preferred/i.test(heading)
      ? 'none'
      : roleOf(heading),
  );
  const cells = body.flatMap((row) => row.filter((cell, at) => cell && roles[at] === 'name'));
  const areWhole = cells.filter((cell) => cell.includes(' ')).length > cells.length / 2;
  const isWide = roles.filter((role) => role === 'name').length > 1;
  const isSpare = roles.includes('first') ? roles.includes('last') : areWhole || isWide;
  return isSpare ? family : -1;
}

/** An attendee outranks the buyer, and a preferred surname the legal one. */
function byHeadings(all: Row): Role[] {
  const headings = all.map((heading) => (NOT_COMING.test(heading) ? '' : heading));
  const rolesOf = (word: RegExp) => headings.filter((each) => word.test(each)).map(roleOf);
  const roles = headings.map((heading) => {
    const role = roleOf(heading);
    if (new RegExp(`${PERSON}|preferred`, 'i').test(heading)) return role;
    const isBuyer = rolesOf(/attendee/i).some((other) => other === 'name' || other === 'first');
    const isRepeat = /^(full )?name$/i.test(heading) && rolesOf(/./).includes('first');
    return isBuyer || isRepeat || rolesOf(/preferred/i).includes(role) ? 'none' : role;
  });
  const needsFirst = roles.includes('last') && !roles.includes('first');
  return roles.map((role) => (role === 'name' && needsFirst ? 'first' : role));
}
