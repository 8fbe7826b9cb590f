import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { TestDrive } from '../../testing/drive.ts';
import { HOST, holder } from '../../testing/room.ts';
import { groupsOf, newlyDividedTeams } from './groups.ts';
import { nextSeating, splitGroups } from './seating.ts';
import { teamsCsv } from './team-standings.ts';
import { teamsOf } from './teams.ts';

const set = (seats, team) => ({ type: 'set-team', seats, team });
const keep = (...seats) => ({ type: 'keep-together', seats, on: true });
const sorted = (groups) =>
  groups.map((group) => group.toSorted((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
const listOf = ({ state }) => teamsOf(state).map(({ name, members }) => `${name} ${members}`);

class Hall extends TestDrive {
  do(...commands) {
    for (const command of commands) this.must(HOST, command);
    return this;
  }
}

/** Families of these sizes, on phones, in the order of a list. */
function families(sizes, teamSeating = 'together') {
  const hall = new Hall({ rules: 'quick', teamSeating });
  for (const [index, size] of sizes.entries()) {
    const seats = hall
      .seat(size)
      .state.seats.slice(-size)
      .map(({ id }) => id);
    hall.do(set(seats, `Family ${index}`));
  }
  return hall;
}

test('only a host sets a team, for seats that are here, with a usable name', () => {
  const hall = new Hall().seat(4);
  const split = (...groups) => ({ type: 'split-team', groups });
  const asks = [
    [holder(1), set([1], 'Lee'), 'not-host'],
    [HOST, set([1, 9], 'Lee'), 'no-seat'],
    [HOST, set([], 'Lee'), 'no-seat'],
    [HOST, set([1], ' '), 'name-blank'],
    [HOST, set([1], 'a\u202eb'), 'name-control'],
    [HOST, set([1], '👨‍👩‍👧'.repeat(2) + 'x'.repeat(23)), 'name-too-long'],
    [HOST, set([1], '👨‍👩‍👧'.repeat(2) + 'x'.repeat(22)), undefined],
    [HOST, { type: 'add-paper', names: ['Di'], teams: ['x'.repeat(25)] }, 'name-too-long'],
    [HOST, { type: 'add-paper', names: ['Di'], teams: ['Lee', 'Lee'] }, 'no-seat'],
    [holder(1), split([1, 2]), 'not-host'],
    [HOST, split([1, 2, 3], [4]), 'bad-group'],
    [HOST, split([1, 2], [2, 3]), 'bad-group'],
    [HOST, split([1, 9]), 'no-seat'],
  ];
  expect(asks.map(([who, command]) => hall.send(who, command).code)).toEqual(
    asks.map((ask) => ask[2]),
  );
});

test('other case or spacing is the same family, until the whole of it is respelled', () => {
  const hall = new Hall().seat(2).do(set([1], 'de la Cruz'), set([2], ' DE LACRUZ'));
  hall.do({
    type: 'add-paper',
    names: ['A', 'B', 'C', 'D'],
    teams: ['De  la cruz', null, 'Lee', 'lee'],
  });
  expect(listOf(hall)).toEqual(['de la Cruz 1,2,3', 'Lee 5,6']);
  hall.do(set([1, 2, 3], 'De la Cruz')).must('guest', { type: 'take-name', seat: 5 });
  expect(listOf(hall)).toEqual(['De la Cruz 1,2,3', 'Lee 5,6']);
  expect(hall.do(set([5, 6], null)).state.teams).toEqual({ 1: 'De la Cruz' });
});

test('someone who is restored has the name that their family has by then', () => {
  const hall = families([3]).do({ type: 'remove', seat: 3 }, set([1, 2], 'Lee'));
  expect(listOf(hall.do({ type: 'restore', seat: 3 }))).toEqual(['Lee 1,2,3']);
});

test.each([
  ['Lee', null, ['Lee 1'], ['Lee 1']],
  [null, 'Lee', ['Lee 1'], ['Lee 2']],
  ['Lee', 'Roy', ['Lee 1'], ['Lee 1', 'Roy 2']],
])('a hand-back from %s to %s gives %j, and its undoing %j', (first, second, merged, parted) => {
  const hall = new Hall().seat(2).do(set([1], first), set([2], second));
  expect(listOf(hall.do({ type: 'hand-back', seat: 1, to: 2 }))).toEqual(merged);
  expect(listOf(hall.do({ type: 'restore', seat: 2 }))).toEqual(parted);
});

test.each([
  ['five', [5], [], '1,3,5 2,4'],
  ['nine', [9], [], '1,4,7 2,5,8 3,6,9'],
  ['five, three on one phone', [5], [keep(1, 2, 3)], '1,2,3 4,5'],
  ['five, with two phones', [5], [keep(1, 2), keep(3, 4)], '1,2,5 3,4'],
  ['five, four on one phone', [5], [keep(1, 2, 3, 4)], '1,2,3 4,5'],
  [
    'six, as the host divides them',
    [6],
    [
      {
        type: 'split-team',
        groups: [
          [1, 2, 3, 4],
          [5, 6],
        ],
      },
    ],
    '1,2,3,4 5,6',
  ],
  [
    'the same, after one goes home',
    [6],
    [
      {
        type: 'split-team',
        groups: [
          [1, 2, 3, 4],
          [5, 6],
        ],
      },
      { type: 'leave', seat: 6 },
    ],
    '1,2,3 4,5',
  ],
  [
    'five, divided across a phone',
    [5],
    [
      keep(1, 2, 3),
      {
        type: 'split-team',
        groups: [
          [1, 2, 4],
          [3, 5],
        ],
      },
    ],
    '1,2,4 3,5',
  ],
  ['three and two, with two children who are friends', [3, 2], [keep(3, 4)], '1,2 3,4,5'],
])('a family of %s', (_, sizes, commands, groups) => {
  expect(sorted(groupsOf(families(sizes).do(...commands).state)).join(' ')).toBe(groups);
});

test.each([
  [6, { type: 'leave', seat: 2 }, '1,3,5 4,6'],
  [6, { type: 'remove', seat: 3 }, '1,5 2,4,6'],
  [9, { type: 'leave', seat: 4 }, '1,7 2,5,8 3,6,9'],
  [8, { type: 'add-paper', names: ['Gran'], teams: ['Family 0'] }, '1,3,5,7 2,4,6 8,9'],
])('a family of %i that has played is not dealt afresh after %j', (size, command, groups) => {
  const hall = families([size]).start().playOut();
  expect(newlyDividedTeams(hall.state)).toEqual([]);
  expect(sorted(groupsOf(hall.do(command).state)).join(' ')).toBe(groups);
  expect(newlyDividedTeams(hall.state)).toMatchObject([{ name: 'Family 0' }]);
});

test('the host is told of those on one phone who are parted so that nobody is alone', () => {
  expect(splitGroups(families([5]).do(keep(1, 2, 3, 4)).state)).toEqual([[1, 2, 3, 4]]);
});

test('families of three get a table each, and only while they sit together', () => {
  const hall = families(Array(8).fill(3));
  expect(nextSeating(hall.state)).toHaveLength(8);
  expect(nextSeating(hall.do({ type: 'configure', teamSeating: 'none' }).state)).toHaveLength(6);
});

test('a family that is moved to a table with no room changes places with all of it', () => {
  const hall = families([4, 4, 3, 1]).do({ type: 'move', seat: 1, table: 3, swap: 12 });
  expect(
    nextSeating(hall.state)
      .map((table) => sorted([table]))
      .join(' '),
  ).toBe('9,10,11,12 5,6,7,8 1,2,3,4');
});

test.each([[Array(13).fill(4)], [Array(18).fill(3)], [[5, 2, 6, 3, 4, 1, 2, 5, 4]]])(
  'mixing families of %j puts no two of one at a table',
  (sizes) => {
    const { state } = families(sizes, 'mixed');
    const teamsAt = (table) => new Set(table.map((seat) => state.seats[seat - 1].team));
    expect(nextSeating(state).filter((table) => teamsAt(table).size < table.length)).toEqual([]);
  },
);

test('in every game, whoever comes or goes, nobody sits without their family', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(sizes, fc.array(fc.nat(), { minLength: 4, maxLength: 4 }), (lengths, picks) => {
      const hall = families(lengths);
      for (const pick of picks) {
        const { seats, teams, game } = hall.start().state;
        const teamOf = (seat) => seats.find(({ id }) => id === seat).team;
        for (const table of game.tables.map(({ players }) =>
          players.map(({ seat }) => teamOf(seat)),
        )) {
          for (const team of table) {
            const size = seats.filter((seat) => seat.team === team).length;
            const here = table.filter((each) => each === team).length;
            expect(here).toBeGreaterThanOrEqual(size <= 4 ? size : 2);
          }
        }
        const { id, team } = seats[pick % seats.length];
        hall
          .playOut()
          .seat(1)
          .do(set([hall.state.joins], teams[team]));
        if (pick % 3) hall.do({ type: 'leave', seat: id });
      }
      expect(audit(hall.commits).fault).toBeNull();
    }),
    { numRuns: 25 },
  );
});

test('teams rank by the average of those who played, and follow a correction', () => {
  const hall = new Hall({ games: 1 });
  const teams = ['=Lee', '=Lee', '=Lee', 'Roy, Jr', 'Roy, Jr', 'Fox', null, 'Absent'];
  hall.do({ type: 'add-paper', names: [...'ABCDEFGH'], teams }).start();
  const score = (seat, points) => ({ type: 'score', game: 1, seat, points });
  hall.do(
    { type: 'call', game: 1, seat: 1 },
    score(2, 3),
    score(3, 3),
    score(4, 7),
    score(6, 7),
    score(7, 13),
  );
  hall
    .do({ type: 'skip-scores', game: 1 })
    .seat(1)
    .do(set([9], 'Fox'));
  const lines = () => teamsCsv(hall.state).split('\r\n').slice(0, -1);
  expect(lines()).toEqual([
    '\ufeffRank,Team,Players,Average',
    '1,"Roy, Jr",1,7.00',
    '1,Fox,1,7.00',
    "3,'=Lee,3,6.67",
  ]);
  hall.do(score(5, 2), { type: 'leave', seat: 6 }, { type: 'remove', seat: 2 });
  expect(lines().slice(1)).toEqual(["1,'=Lee,2,8.50", '2,Fox,1,7.00', '3,"Roy, Jr",2,4.50']);
});
