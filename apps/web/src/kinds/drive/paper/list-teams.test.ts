import { expect, test } from 'vitest';
import { sheetOf } from './columns.ts';
import { additionsOf, placingsOf, withRefused } from './list-commands.ts';
import { entriesOf, isAdvised } from './name-list.ts';
import { rowsOf } from './sheet.ts';

function read(text, roles?, taken = []) {
  const sheet = sheetOf(rowsOf(text));
  return entriesOf(sheet, roles ?? sheet.guesses, taken);
}
const shown = (entries) =>
  entries
    .filter(isAdvised)
    .map(({ name, team = '' }) => `${name}:${team}`)
    .join('|');

test.each(
  'Family|FAMILY:|Team name|Family / Team|Family or team|Household|Name of team|Family no.|Family number|Teulu|Tîm|Rodzina|Drużyna|Zespół|Equipo|الأسرة|اسم الفريق'.split(
    '|',
  ),
)('a column headed %s holds families', (heading) => {
  expect(shown(read(`Name;${heading}\nAnn;Lee\nBob;Lee\nCy;`))).toBe('Ann:Lee|Bob:Lee|Cy:');
});

test.each([
  ['Family,Name\n1,Ann\n1,Bob\n2,Cy', 'Ann:1|Bob:1|Cy:2'],
  ['Team,Name\nTeam 1,Ann\nTeam 1,Bob\nn/a,Cy\n-,Di', 'Ann:Team 1|Bob:Team 1|Cy:|Di:'],
  ['Family,Adults,Children\nLee,Ann,"Bob, Cy"\n,Di,\nRoy,Ed,', 'Ann:Lee|Bob:Lee|Cy:Lee|Di:|Ed:Roy'],
  ['Family,Name\nLee,Ann\n,Bob\nRoy,Cy\n,Di', 'Ann:Lee|Bob:Lee|Cy:Roy|Di:Roy'],
  ['Family,Name\nLee,\n,Ann\n,Bob\nRoy,\n,Cy', 'Ann:Lee|Bob:Lee|Cy:Roy'],
  ['Name,Family\nSam,Lee\nSam,Roy\nJo,Roy\nJo,roy', 'Sam (Lee):Lee|Sam (Roy):Roy|Jo:Roy'],
  ['First name,Family name\nAnn,Lee\nBob,Lee', 'Ann Lee:|Bob Lee:'],
  ['Name,Family name\nAnn Lee,Lee\nBob Roy,Lee', 'Ann Lee:Lee|Bob Roy:Lee'],
  ['Family name,First name,Surname\nLee,Ann,Lee\nLee,Bob,Roy', 'Ann Lee:Lee|Bob Roy:Lee'],
  ['Family name,Adult,Child\nLee,Ann,Bob\nRoy,Cy,', 'Ann:Lee|Bob:Lee|Cy:Roy'],
  ['Family name,Child name\nLee,Ann\nLee,Bob', 'Ann Lee:|Bob Lee:'],
  ['Family,Family members\nLee,"Ann, Bob"\nRoy,"Cy, Di"', 'Ann:Lee|Bob:Lee|Cy:Roy|Di:Roy'],
  ['Team,Captain,Player 2\nBugs,Ann,Bob', 'Ann:Bugs|Bob:Bugs'],
  ['Family,Name\n,Flo\nLee,Ann\n,Bob\nRoy,Cy\n,Di', 'Flo:|Ann:Lee|Bob:Lee|Cy:Roy|Di:Roy'],
  ['Family,Name\nLee,Ann\n,Bob\nRoy,Cy\n,Di\n,\n,Flo', 'Ann:Lee|Bob:Lee|Cy:Roy|Di:Roy|Flo:'],
  ['Family,Name\n\nLee,Ann\n\n,Bob\n\nRoy,Cy\n\n,Di', 'Ann:Lee|Bob:Lee|Cy:Roy|Di:Roy'],
  [
    'Family,Name\nLee,Ann\n,Bob\nRoy,Cy\n,Di\nFox,Ed\nLee,Flo\n,Gus',
    'Ann:Lee|Bob:Lee|Cy:Roy|Di:Roy|Ed:Fox|Flo:Lee|Gus:Lee',
  ],
  [
    'Family,Name\nLee,Ann\n,Bob\nRoy,Cy & Di\n,Ed\nFox,Flo',
    'Ann:Lee|Bob:Lee|Cy:Roy|Di:Roy|Ed:Roy|Flo:Fox',
  ],
  ['Name,Family\nAnn,Lee\nBob,\nCy,Roy\nDi,Lee\nEd,Roy', 'Ann:Lee|Bob:|Cy:Roy|Di:Lee|Ed:Roy'],
  ['Family,Name\nLee,Ann\n"""",Bob\nRoy,Cy\nditto,Di', 'Ann:Lee|Bob:Lee|Cy:Roy|Di:Roy'],
  ['Name,Family\nAnn,#N/A\nBob,#REF!\nCy,Roy', 'Ann:|Bob:|Cy:Roy'],
  [
    "Name,Family\nAnn,O’Neil\nBob,O'Neil\nCy,García\nDi,The Garcia family",
    'Ann:O’Neil|Bob:O’Neil|Cy:García|Di:García',
  ],
  ['Name,Family?\nAnn,Yes\nBob,No', 'Ann:|Bob:'],
  ['Name,Class\nAnn,4B\nBob,4B', 'Ann:|Bob:'],
  ['Teams\n\nName,Team\nAnn,Reds\nBob,Reds', 'Ann:Reds|Bob:Reds'],
])('%j gives %s', (text, people) => {
  expect(shown(read(text))).toBe(people);
});

test('any column can be picked, and a last name can be the family too', () => {
  const text = 'First name,Surname,Class\nAnn,Lee,4B\nBob,,4B\nCy,Roy,5A';
  expect(shown(read(text, ['first', 'last', 'team']))).toBe('Ann Lee:4B|Bob:4B|Cy Roy:5A');
  expect(shown(read(text, ['first', 'lastAndTeam', 'none']))).toBe('Ann Lee:Lee|Bob:|Cy Roy:Roy');
});

test('long names of families are cut, and stay apart', () => {
  const [one, other] = ['Smythe', 'Jones'].map((mid) => `Featherstone-${mid}-Cholmondeley`);
  const entries = read(`Name,Family\nAnn,${one}\nBob,${other}\nCy,${one}`);
  expect(shown(entries)).toBe(
    'Ann:Featherst…lmondeley|Bob:Featherst…lmondeley (2)|Cy:Featherst…lmondeley',
  );
});

test.each([
  ['The Featherstonehaugh-Jones family', 'Featherstonehaugh-Jones'],
  ['Featherstonehaugh and Smythe', 'Featherst…nd Smythe'],
  ['Featherstonehaugh and Jones', 'Featherst…and Jones'],
])('a list of its own keeps what is particular to %s', (family, short) => {
  expect(shown(read(`Name,Family\nAnn,${family}\nBob,${family}`))).toBe(
    `Ann:${short}|Bob:${short}`,
  );
});

test('someone who is here already joins their family, unless they have one', () => {
  const entries = read('Name,Family\nAnn,Lee\nBob,Lee\nCy,Lee', undefined, [
    { name: 'ann' },
    { name: 'Bob' },
  ]);
  const seats = [
    { id: 1, name: 'ann' },
    { id: 2, name: 'Bob', team: 1 },
  ];
  const here = entries.filter(({ doubt }) => doubt === 'here');
  expect(placingsOf({ seats, left: [] }, here)).toEqual([
    { type: 'set-team', seats: [1], team: 'Lee' },
  ]);
});

test.each([
  ['Sam,Lee', 'Sam,Lee\nSam,Roy', 'Sam (Roy):Roy'],
  ['Sam,Lee\nSam,Roy', 'Sam,Lee\nJo,Lee', 'Jo:Lee'],
  ['Sam,Lee\nSam,Roy', 'Sam,Lee\nSam,Roy\nSam,Fox', 'Sam (Fox):Fox'],
  ['Ann,O’Neil\nBob,García', "Cy,O'Neil\nDi,The Garcia family", 'Cy:O’Neil|Di:García'],
])('after the list %j, the list %j adds %s', (first, second, added) => {
  const taken = read(`Name,Family\n${first}`);
  expect(shown(read(`Name,Family\n${second}`, undefined, taken))).toBe(added);
});

test('two families that the organiser has told apart by an accent stay apart', () => {
  const taken = [
    { name: 'An', team: 'Lê' },
    { name: 'Bo', team: 'Le' },
  ];
  expect(shown(read('Name,Family\nCy,Lê\nDi,Le', undefined, taken))).toBe('Cy:Lê|Di:Le');
});

test('names that are refused come back with their families', () => {
  const entries = [{ name: 'Ann', team: 'Lee' }, { name: 'Bob' }, { name: 'Cy', team: 'Roy' }];
  expect(read(withRefused('', additionsOf(entries)[0]))).toEqual(entries);
});
