import { expect, test } from 'vitest';
import { readScore } from './cards.ts';
import { MOST_CHARACTERS, readNameList } from './name-list.ts';

const CLEAN = ['Siân Owen', 'Zoë O’Neill', 'Tom Hill-Smith'];
const sure = (text, reading?) =>
  readNameList(text, [], reading).entries.flatMap(({ name, doubt }) => (doubt ? [] : name));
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
  [split(','), 'first-last'],
  [lines((name) => name.split(' ').reverse().join(', ')), 'last-first'],
  [lines((name) => `${name};Year 3 class`), 'first-cell'],
  [`${CLEAN[0]}, ${CLEAN[1]} and ${CLEAN[2]}`, 'each-cell'],
  [lines((name, at) => `${name},${at ? 'Guest' : 'Member'}`), 'first-cell'],
])('%j is a question, whose answer gives the clean list', (text, reading) => {
  expect(readNameList(text, [])).toMatchObject({ entries: [], example: expect.any(Array) });
  expect(sure(text, reading)).toEqual(CLEAN);
});

test('a name that is repeated, here already or too long is shown with the reason', () => {
  const text = 'Sam\nsam\nAnn\nAlexandra Featherstonehaugh\n'.concat('W'.repeat(25));
  expect(readNameList(text, ['ANN']).entries).toEqual([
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

test('what is not a list says why', () => {
  expect(readNameList('Si\ufffdn', [])).toEqual({ fault: 'not-text' });
  expect(readNameList('a'.repeat(MOST_CHARACTERS + 1), [])).toEqual({ fault: 'too-long' });
});

test('a score is a whole number in range, on any keyboard', () => {
  const typed = [' 7 ', '07', '１４', '٩', '15', '-1', '1.5', '1e1', 'O', ''];
  expect(typed.map((text) => readScore(text, 14))).toEqual([7, 7, 14, 9, ...Array(6).fill(null)]);
});
