import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { TestDrive } from '../../testing/drive.ts';
import { HOST, holder } from '../../testing/room.ts';
import { groupsOf } from './groups.ts';
import { nextSeating, splitGroups } from './seating.ts';

const keep = (seats, on = true) => ({ type: 'keep-together', seats, on });
const tableOf = (drive, seat) => nextSeating(drive.state).findIndex((t) => t.includes(seat));

function withGroups(players, ...groups) {
  const drive = new TestDrive({ rules: 'quick' }).seat(players);
  for (const seats of groups) drive.must(HOST, keep(seats));
  return drive;
}

test('only a host or the holder of them all keeps two to four seats together', () => {
  const drive = withGroups(6, [1, 2, 3]);
  drive.must(holder(6), { type: 'join', name: 'Child' });
  const asks = [
    [holder(6), [5, 6]],
    [HOST, [4, 4]],
    [HOST, [3, 4, 5]],
    [HOST, [4, 99]],
    [holder(6), [6, 7]],
  ];
  expect(asks.map(([who, seats]) => drive.send(who, keep(seats)).code)).toEqual([
    'not-your-seat',
    'bad-group',
    'bad-group',
    'no-seat',
    undefined,
  ]);
  drive.must(holder(2), keep([2], false));
  expect(groupsOf(drive.state)).toEqual([
    [1, 3],
    [6, 7],
  ]);
});

test('a pair goes up with the table’s best, and stays a pair as people come and go', () => {
  const drive = withGroups(12, [1, 7]);
  const moves = new Set();
  for (let game = 0; game < 6; game++) {
    const from = tableOf(drive, 1);
    drive.start().playOut();
    const { scores } = drive.state.results[game];
    const rivals = drive.state.game.tables[from].players.map(({ seat }) => seat);
    const others = rivals.filter((seat) => seat !== 1 && seat !== 7).map((seat) => scores[seat]);
    if (Math.max(scores[1], scores[7]) > Math.max(...others)) {
      moves.add((tableOf(drive, 1) - from + 3) % 3);
    }
    if (game % 2) drive.seat(1);
    else drive.must(HOST, { type: 'leave', seat: 8 + game });
    expect(tableOf(drive, 7)).toBe(tableOf(drive, 1));
  }
  expect([[...moves], audit(drive.commits).fault]).toEqual([[1], null]);
});

test('a host’s move takes both parties’ companions along', () => {
  const drive = withGroups(12, [1, 2], [9, 10]);
  drive.must(HOST, { type: 'move', seat: 2, table: 3, swap: 10 });
  expect(nextSeating(drive.state).map((table) => table.toSorted((a, b) => a - b))).toEqual([
    [3, 4, 9, 10],
    [5, 6, 7, 8],
    [1, 2, 11, 12],
  ]);
});

test.each([
  [
    6,
    [
      [1, 2],
      [3, 4],
    ],
    [3, 3],
    [],
  ],
  [6, [[1, 2, 3, 6]], [4, 2], []],
  [
    8,
    [
      [1, 2, 3],
      [4, 5, 6],
      [7, 8],
    ],
    [4, 4],
    [[4, 5, 6]],
  ],
])('%i players in groups %j sit %j, and these are split: %j', (players, groups, sizes, split) => {
  const { state } = withGroups(players, ...groups);
  expect(nextSeating(state).map(({ length }) => length)).toEqual(sizes);
  expect(splitGroups(state)).toEqual(split);
});

test('any groups and any plan give full seating that stays put, and only threes are split', () => {
  const sizes = fc.array(fc.constantFrom(1, 1, 1, 2, 2, 3, 4), { minLength: 1, maxLength: 25 });
  const plans = fc.array(fc.nat(25), { minLength: 100, maxLength: 100 });
  fc.assert(
    fc.property(sizes, plans, (lengths, homes) => {
      let last = 0;
      const together = lengths.map((length) => Array.from({ length }, () => ++last));
      const ids = together.flat();
      const plan = homes.map((_, table) => ids.filter((id) => homes[id - 1] === table));
      const state = { seats: ids.map((id) => ({ id })), together, plan, game: null, settings: {} };
      const seating = nextSeating(state);
      expect(seating.flat().sort((a, b) => a - b)).toEqual(ids);
      expect(seating).toHaveLength(Math.ceil(ids.length / 4));
      expect(seating.filter(({ length }) => length > 4)).toEqual([]);
      expect(nextSeating({ ...state, plan: seating })).toEqual(seating);
      expect(splitGroups(state).filter(({ length }) => length !== 3)).toEqual([]);
    }),
    { numRuns: 300 },
  );
});
