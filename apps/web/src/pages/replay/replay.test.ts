import { applyCommit, csvFile } from '@beetle/engine';
import { LOGS } from '@beetle/engine/testing';
import { expect, test } from 'vitest';
import { framesOf } from '../../play/odds/frames.ts';
import { HOST, holder, rollOn, TestRoom } from '../../play/odds/testing/rooms.ts';
import { gamesIn, rollsOf, seatingOf, winningTable } from '../../play/record.ts';
import { gameRows } from './roll-sheet.ts';

const beetlesOf = ({ players }) =>
  players.map(({ seat, parts, rolls, place }) => ({ seat, parts, rolls, place }));
const rowsOf = (commits, index = 0) =>
  csvFile(gameRows(gamesIn(commits)[index], commits.reduce(applyCommit, null)))
    .trim()
    .split('\r\n');

/** Each game as the engine left it. */
function endings(commits) {
  let state = null;
  return commits.flatMap((commit) => {
    state = applyCommit(state, commit);
    return commit.events.some(({ type }) => type === 'ended') ? [state.game] : [];
  });
}

test.each(['table', 'seeded', 'abandoned', 'drive'])(
  'a replay (%s) ends as its game did',
  (kind) => {
    const commits = LOGS[kind]();
    const [records, games] = [gamesIn(commits), endings(commits)];
    expect(records.map(({ winner }) => winner)).toEqual(games.map(({ winner }) => winner));
    for (const [index, record] of records.entries()) {
      const tables = seatingOf(record).map((_, table) => framesOf(record, table));
      const { tables: real = [games[index]] } = games[index];
      expect(tables.map((frames) => beetlesOf(frames.at(-1).game))).toEqual(real.map(beetlesOf));
      expect(tables.flat()).toHaveLength(rollsOf(record).length + tables.length);
      expect(rowsOf(commits, index)).toHaveLength(rollsOf(record).length + 1);
      expect(tables[0][0].chances === null).toBe(kind === 'drive');
    }
  },
);

test('a drive opens at the table that won, or at the first if none did', () => {
  const [won, abandoned] = gamesIn(LOGS.drive());
  expect(seatingOf(won)[winningTable(won)]).toContain(won.winner.seat);
  expect(winningTable(abandoned)).toBe(0);
});

test('a game under way has not ended, and a dice table has no games', () => {
  expect(gamesIn(new TestRoom().seat(2).start().commits)).toMatchObject([{ ended: false }]);
  expect(gamesIn(LOGS.dice())).toEqual([]);
});

test('the CSV has the latest names, as text, and none for a removed player', () => {
  const room = rollOn(new TestRoom({ seed: 42 }).seat(3).start(), 3);
  room.must(HOST, { type: 'end' });
  room.must(HOST, { type: 'rename', seat: 1, name: '=1+1' });
  room.must(HOST, { type: 'remove', seat: 2 });
  expect(rowsOf(room.commits)).toEqual([
    'game,table,roll,seat,name,turn,face,part,parts,by,chance',
    expect.stringMatching(/^1,1,1,1,'=1\+1,1,1,,0,,0\.32\d+$/),
    expect.stringMatching(/^1,1,2,2,Someone,1,1,,0,,0\.32\d+$/),
    expect.stringMatching(/^1,1,3,3,Player 3,1,6,body,1,,0\.4\d+$/),
  ]);
});

test.each([
  ['a hand-back', []],
  ['a hand-back that is undone', [{ type: 'restore', seat: 3 }]],
  [
    'a removal that is undone',
    [
      { type: 'remove', seat: 1 },
      { type: 'restore', seat: 1 },
    ],
  ],
])('a replay follows each beetle through %s', (_, later) => {
  const room = new TestRoom({ seed: 42 }).seat(3);
  room.must(holder(2), { type: 'leave', seat: 2 });
  rollOn(room.start(), 10);
  const handedBack = room.must(HOST, { type: 'hand-back', seat: 2, to: 3 });
  expect(handedBack).toContainEqual(expect.objectContaining({ beetle: true }));
  for (const command of later) rollOn(room, 4).must(HOST, command);
  room.playOut();

  const [record] = gamesIn(room.commits);
  const frames = framesOf(record);
  const drawn = ({ players }) => players.map(({ parts, rolls, out }) => ({ parts, rolls, out }));
  expect(drawn(frames.at(-1).game)).toEqual(drawn(room.state.game));
  expect(frames).toHaveLength(room.eventsOf('rolled').length + 1);
  expect(rowsOf(room.commits)).toHaveLength(frames.length);
  expect(record.started.order).toContain(record.winner.seat);
});
