import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScore } from './cards.ts';
import { ROLES, sheetOf } from './columns.ts';
import { entriesOf, isAdvised } from './name-list.ts';
import { isTooLong, LIMITS, rowsOf } from './sheet.ts';

const CLEAN = ['Siân Owen', 'Zoë O’Neill', 'Tom Hill-Smith'];
function read(text, { roles = undefined, taken = [] } = {}) {
  const sheet = sheetOf(rowsOf(text));
  return entriesOf(
    sheet,
    roles ?? sheet.guesses,
    taken.map((name) => ({ name })),
  );
}
const sure = (text, roles?) =>
  read(text, { roles })
    .filter(isAdvised)
    .map(({ name }) => name);
const doubts = (text) => read(text).map(({ name, doubt }) => [name, doubt]);
const lines = (each) => CLEAN.map(each).join('\n');
const split = (between) => lines((name) => name.replace(' ', between));

test.each([
  ['plain lines', lines((name) => name)],
  ['a mark, returns and blank rows', `\ufeff\r\n${CLEAN.join('\r\n\r\n')}\r\n,,\r\n`],
  [
    'decomposed accents and odd spaces',
    lines((name) => ` ${name.replace(' ', '\u00a0 ')}`).normalize('NFD'),
  ],
  ['numbering', lines((name, at) => `${at + 1}. ${name}`)],
  ['numbering with dashes', lines((name, at) => `${at + 1}- ${name}`)],
  ['Arabic numbering and a heading', `اسم الطالب\n${lines((name, at) => `${'١٢٣'[at]}- ${name}`)}`],
  ['Arabic commas and headings', `الاسم الأول،اسم العائلة\n${split('،')}`],
  ['Welsh headings', `Enw cyntaf;Cyfenw\n${split(';')}`],
  [
    'Polish headings',
    `Lp.;Imię;Nazwisko\n${lines((name, at) => `${at};${name.replace(' ', ';')}`)}`,
  ],
  ['Spanish headings', `Nombre;Apellidos\n${split(';')}`],
  ['a column of numbers', lines((name, at) => `${at + 1}\t${name}\t07700 900${at}`)],
  [
    'bullets in a quoted email',
    `> Hi Jo,\n> Here they are\n${lines((name) => `> - ${name}`)}\n> Thanks,\n> Pat`,
  ],
  ['a heading', `Name\n${lines((name) => name)}`],
  ['a title alone', `St Mary’s PTA\n\n${lines((name) => name)}`],
  [
    'a title and a heading',
    `Beetle night;;\n;;\nNo.;Full name;Paid\n${lines((name, at) => `${at};${name};yes`)}\nTotal;3;`,
  ],
  ['first and last names', `First Name,Last Name\n${split(',')}`],
  [
    'the surname first',
    `sep=;\n"Surname";"Forename"\n${lines((name) => name.split(' ').reverse().join(';'))}`,
  ],
  [
    'a name and a surname',
    `Name\tSurname\tTeam name\n${lines((name) => `${name.replace(' ', '\t')}\tReds`)}`,
  ],
  ['recipients', `To: ${CLEAN.map((name) => `${name} <a@example.org>`).join('; ')}`],
  [
    'recipients, surname first',
    CLEAN.map((name) => `"${name.split(' ').reverse().join(', ')}" <a@example.org>`).join(', '),
  ],
  [
    'notes',
    `Table 1\na) ${CLEAN[0]} +1\n${CLEAN[1]} (paid)\n${CLEAN[2]} 07700 900123\nSee you Friday`,
  ],
  ['a line between them', `${CLEAN[0]}\n${CLEAN[1]}\nChildren:\n${CLEAN[2]}`],
  [
    'a column of tickets',
    `First name,Surname,Ticket\n${lines((name, at) => `${name.replace(' ', ',')},${at ? 'Child' : 'Adult'}`)}`,
  ],
  ['two columns of names', `Name,Paid,Name\n${CLEAN[0]},yes,${CLEAN[1]}\n${CLEAN[2]},no,`],
  ['addresses', lines((name) => `"${name}" <someone@example.org>`)],
])('%s give the clean list', (_, text) => {
  expect(sure(text)).toEqual(CLEAN);
});

test.each([
  [split(','), ['first', 'last']],
  [lines((name) => name.split(' ').reverse().join(', ')), ['last', 'first']],
  [lines((name) => `${name};Year 3 class`), ['name', 'none']],
  [lines((name, at) => `${name},${at ? 'Guest' : 'Member'}`), ['name', 'none']],
])('%j is not guessed at, and picking its columns gives the clean list', (text, roles) => {
  expect(sheetOf(rowsOf(text)).guesses).toEqual(['none', 'none']);
  expect(sure(text, roles)).toEqual(CLEAN);
});

test.each([
  ['Adult,Child,Paid\nJane Smith,Ann Smith,y\nMary Old,,y', 'Jane Smith|Ann Smith|Mary Old'],
  [
    'Timestamp,Email Address,Your name,Allergies\n2026/11/02 7:14:09 pm GMT,n@example.org,Nia Bowen,None',
    'Nia Bowen',
  ],
  [
    'Order,First name,Last name,Attendee first name,Attendee last name\n1,Nia,Bowen,Osian,Bowen\n1,Nia,Bowen,Mali,Bowen',
    'Osian Bowen|Mali Bowen',
  ],
  ['Name,Reg\n"Bowen, Nia",4B\n"Featherstonehaugh, Alexandra",4B', 'Nia Bowen|Alexandra F.'],
  ['Name\nBowen, Nia\nGarcía López, Ana María', 'Nia Bowen|Ana María García López'],
  ['Preferred Surname,Forename\nBowen,Nia', 'Nia Bowen'],
  ['Legal Surname,Preferred Surname,Forename\nHale,Bowen,Nia', 'Nia Bowen'],
  ['Full name,Surname\nNia Bowen,Bowen', 'Nia Bowen'],
  ['Name,First name,Last name\nNia Bowen,Nia,Bowen', 'Nia Bowen'],
  ['Child 1,Child 2,Surname\nOsian,Mali,Bowen\nRaj,,Patel', 'Osian Bowen|Mali Bowen|Raj Patel'],
  ['Name,Emergency contact first name\nNia,Huw', 'Nia'],
  ['Name,Paid\nNia,y\nRaj,n\nTyped Below', 'Nia|Raj|Typed Below'],
  ['To: Bowen, Nia <n@example.org>; Hale, Nia <h@example.org>', 'Nia Bowen|Nia Hale'],
  ['1.° °Nia\n2.° °Raj\n3.° °'.replaceAll('°', '\u2060'), 'Nia|Raj'],
  ['Sam (Year 3)\nSam (Year 5)\nJo (paid)', 'Sam (Year 3)|Sam (Year 5)|Jo'],
  ['Alexandra Featherstonehaugh\nAlexandra Fotherington-Smythe', 'Alexandra F.|Alexandra F.'],
  ['Name,Member\nAnn,Y\nBob,N', 'Ann|Bob'],
  ['Name,Name of team\nAnn,Reds\nBob,Blues', 'Ann|Bob'],
  ['Name of child,Name of school\nAnn,St Mary’s', 'Ann'],
  ['"Surname, Forename",Reg\n"Lee, Ann",4B\n"Ray, Bob",4B', 'Ann Lee|Bob Ray'],
  ['Name,Surname,Partner\nJo,Lee,Bob Ray', 'Jo Lee|Bob Ray'],
  ['Ann\nBob,\nCy\nDi', 'Ann|Bob|Cy|Di'],
  ['Ann, Bob and Cy', 'Ann|Bob|Cy'],
  ['Ann\nBob, Cy\nDi', 'Ann|Bob|Cy|Di'],
])('%j gives %s', (text, names) => {
  expect(sure(text)).toEqual(names.split('|'));
});

test('a pair, a quantity and someone who is not coming are each marked for a look', () => {
  const text =
    'Name,Quantity,Status\nEve & Tom,2,Attending\nRaj,3,Attending\nJo,1,Not Attending\nDi,1,';
  expect(doubts(text)).toEqual([
    ['Eve', 'split'],
    ['Tom', 'split'],
    ['Raj', 'more'],
    ['Jo', 'absent'],
    ['Di', undefined],
  ]);
  expect(sure(text)).toEqual(['Eve', 'Tom', 'Raj', 'Di']);
});

test.each([
  ['Name,Children\nJane,"Ann, Bob"', 'Jane|Ann split|Bob split'],
  ['Name\nAnn Hale, Bob Hale\nCy\nDi', 'Ann Hale split|Bob Hale split|Cy|Di'],
  ['Name,Paid\n"Ann\nBob",y\nCy,n', 'Ann split|Bob split|Cy'],
  ['Ann a@example.org, Bob b@example.org', 'Ann split|Bob split'],
  ['Eve / Tom', 'Eve split|Tom split'],
  ['Ann, Bob\n', 'Ann split|Bob split'],
  ['Ann (and Bob)\nCy x2', 'Ann more|Cy more'],
  ['To: Ann <a@example.org>; b@example.org', 'Ann|b@example.org unmarked'],
  ['Preferred name,Surname,Forename\nBob,Hale,Robert\n,Rees,Ann', 'Robert Hale|Ann Rees'],
  ['Forename,Surname\nAnn,Hale\n,Rees', 'Ann Hale|Rees unmarked'],
  ['Adult,Child\nJane,n/a\nJo,Ann', 'Jane|n/a not-a-name|Jo|Ann'],
  [
    'Name,Paid\n"Ann Lee, Bob Lee",y\n"Cy Fry, Di Fry",y',
    'Ann Lee split|Bob Lee split|Cy Fry split|Di Fry split',
  ],
  ['Attendee name,Guest name\nAnn Lee,Bob Lee', 'Ann Lee|Bob Lee'],
  ['Name,Adults,Children\nJane,1,1\nJo,1,0', 'Jane more|Jo'],
  ['Name,Coming?\nAnn,Yes\nBob,"No, sorry"', 'Ann|Bob absent'],
])('%j hides nobody, and gives %s', (text, shown) => {
  expect(doubts(text).map((entry) => entry.join(' ').trim())).toEqual(shown.split('|'));
});

test('a row with no name in the marked columns is shown, and so is a bare address', () => {
  expect(doubts('Name,Booked by\nAnn,Jo\n,Mary Old')).toEqual([
    ['Ann', undefined],
    ['Mary Old', 'unmarked'],
  ]);
  expect(doubts('To: jo@example.org, Ann <a@example.org>')).toEqual([
    ['jo@example.org', 'unmarked'],
    ['Ann', undefined],
  ]);
});

test('whichever columns are picked, every row with a name in it is shown', () => {
  const role = fc.constantFrom(...ROLES);
  const isFilled = fc.tuple(fc.boolean(), fc.boolean(), fc.boolean());
  const sheets = [
    fc.tuple(role, role, role),
    fc.array(isFilled, { minLength: 1 }),
    fc.constantFrom(',', ';', '\t'),
  ] as const;
  fc.assert(
    fc.property(...sheets, (roles, rows, separator) => {
      const body = rows.map((row, at) => row.map((is, column) => (is ? `Row${at}x${column}` : '')));
      const text = [['Name', 'Other', 'More'], ...body]
        .map((row) => row.join(separator))
        .join('\n');
      const shown = read(text, { roles })
        .map(({ name }) => name)
        .join();
      expect(rows.map((_, at) => shown.includes(`Row${at}x`))).toEqual(
        rows.map((row) => row.includes(true)),
      );
    }),
    { seed: Number(process.env.BEETLE_TEST_SEED ?? 42) },
  );
});

test('a name that is repeated, here already or too long is shown with the reason', () => {
  const text = 'Sam\nsam\nAnn\nAlexandra Featherstonehaugh\n'.concat('W'.repeat(25));
  expect(read(text, { taken: ['ANN'] })).toEqual([
    { name: 'Sam' },
    { name: 'sam', doubt: 'twice' },
    { name: 'Ann', doubt: 'here' },
    { name: 'Alexandra F.', from: 'Alexandra Featherstonehaugh' },
    { name: 'W'.repeat(25), doubt: 'unusable' },
  ]);
});

test('a surname that could be a heading is a surname', () => {
  expect(sure('First name,Surname\nJames,Last\nJulia,Child')).toEqual([
    'James Last',
    'Julia Child',
  ]);
});

test('a stray quote swallows nobody', () => {
  expect(sure('"Ace" Rimmer\nBob\nCy')).toEqual(['"Ace" Rimmer', 'Bob', 'Cy']);
});

test('a name that has lost a letter is shown, and the rest stand', () => {
  expect(doubts('Ann\nSi\ufffdn')).toEqual([
    ['Ann', undefined],
    ['Si\ufffdn', 'garbled'],
  ]);
});

test('a list is read up to each limit, and no further', () => {
  const people = (count, between) =>
    Array.from({ length: count }, (_, at) => `N${at}`).join(between);
  for (const between of ['\n', ', ']) {
    expect(read(people(LIMITS.people, between))).toHaveLength(LIMITS.people);
    expect(read(people(LIMITS.people + 1, between))).toBeNull();
  }
  expect(read(people(LIMITS.columns + 1, '\t'))).toBeNull();
  expect([0, 1].map((more) => isTooLong('a'.repeat(LIMITS.characters + more)))).toEqual([
    false,
    true,
  ]);
  expect([0, 1].map((more) => isTooLong(people(LIMITS.lines + more, '\r\n')))).toEqual([
    false,
    true,
  ]);
});

test('a score is a whole number in range, on any keyboard', () => {
  const typed = [' 7 ', '07', '１４', '٩', '15', '-1', '1.5', '1e1', 'O', ''];
  expect(typed.map((text) => readScore(text, { least: 0, most: 14 }))).toEqual([
    7,
    7,
    14,
    9,
    ...Array(6).fill(null),
  ]);
});
