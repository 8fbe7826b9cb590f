import fc from 'fast-check';
import { expect, test } from 'vitest';
import { due } from '../../play/deadline.ts';
import { TestDrive } from '../../testing/drive.ts';
import { HOST, holder } from '../../testing/room.ts';
import { applyCommit } from '../evolve.ts';
import { isOver } from './progress.ts';
import { resultsCsv } from './results-table.ts';
import { nextSeating } from './seating.ts';
import { boobyPrizeOf, standingsOf } from './standings.ts';

const ascending = (ids) => [...ids].sort((a, b) => a - b);

function expectEven(tables, seats) {
  const sizes = tables.map((table) => table.length);
  expect(ascending(tables.flat())).toEqual(ascending(seats.map(({ id }) => id)));
  expect(tables).toHaveLength(Math.ceil(seats.length / 4));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1));
  expect(Math.max(...sizes)).toBeLessThanOrEqual(4);
}

/** People come and go, but never so many go that the drive cannot go on. */
function churn(drive, { arrivals, departures }) {
  drive.seat(Math.min(arrivals, 200 - drive.state.seats.length));
  for (const pick of departures) {
    const { seats } = drive.state;
    const seat = seats[pick % seats.length].id;
    if (seats.length <= 2) return;
    if (pick % 3 === 0) drive.must(HOST, { type: 'remove', seat });
    else drive.must(holder(seat), { type: 'leave', seat });
  }
}

test('every number of players from 2 to 200 is seated evenly, in joining order', () => {
  const drive = new TestDrive().seat(1);
  expect(drive.send(HOST, { type: 'start' }).code).toBe('too-few-players');
  while (drive.state.seats.length < 200) {
    const [{ tables, order }] = drive.seat(1).ask(HOST, { type: 'start' }).events;
    expectEven(tables, drive.state.seats);
    expect(order).toEqual(ascending(order));
  }
  expect(drive.send('late', { type: 'join', name: 'Late' }).code).toBe('room-full');
});

test('with arrivals and departures, every game is well seated, has one winner, and adds up', () => {
  const traffic = fc.record({
    arrivals: fc.nat(6),
    departures: fc.array(fc.nat(), { maxLength: 6 }),
  });
  const games = fc.array(fc.record({ before: traffic, during: traffic }), {
    minLength: 2,
    maxLength: 3,
  });
  const players = fc.oneof(fc.integer({ min: 2, max: 13 }), fc.integer({ min: 2, max: 200 }));
  fc.assert(
    fc.property(players, games, (count, plans) => {
      const drive = new TestDrive({ root: String(count), rules: 'quick' }).seat(count);
      for (const { before, during } of plans) {
        churn(drive, before);
        expectEven(drive.start().events.at(-1).tables, drive.state.seats);
        for (let round = 0; round < 9; round++) drive.round();
        churn(drive, during);
        drive.playOut();
      }
      const marks = drive.events.map(
        ({ type }) => ({ started: 'S', rolled: 'r', won: 'W', ended: 'E' })[type],
      );
      expect(marks.join('')).toMatch(/^(Sr*W?E)+$/);
      const drawn = {};
      for (const { seat, part } of drive.eventsOf('rolled'))
        drawn[seat] = (drawn[seat] ?? 0) + Number(!!part);
      for (const { seat, total } of standingsOf(drive.state)) expect(total).toBe(drawn[seat] ?? 0);
      for (const { winner, scores } of drive.state.results) {
        const whole = Object.keys(scores).filter((seat) => scores[seat] === 11);
        expect(whole.map(Number)).toEqual(winner ? [winner.seat] : []);
        if (!winner) expect(count).toBeLessThan(20);
      }
      expect(drive.commits.reduce(applyCommit, null)).toEqual(drive.state);
    }),
    {
      numRuns: 25,
      examples: [
        [
          200,
          [0, 1].map(() => ({
            before: { arrivals: 3, departures: [1, 3] },
            during: { arrivals: 1, departures: [5] },
          })),
        ],
      ],
    },
  );
});

test('any plan is evened out for any crowd, and is left alone when it fits', () => {
  const crowd = fc.uniqueArray(fc.integer({ min: 1, max: 230 }), {
    minLength: 2,
    maxLength: 200,
    size: 'max',
  });
  fc.assert(
    fc.property(crowd, crowd, (before, after) => {
      const seatsOf = (ids) => ids.map((id) => ({ id }));
      const seat = (ids, plan) =>
        nextSeating({ seats: seatsOf(ids), plan, game: null, together: [], settings: {} });
      const seating = seat(after, seat(before, []));
      expectEven(seating, seatsOf(after));
      expect(seat(after, seating)).toEqual(seating);
    }),
  );
});

test('of two who would finish together, the first wins, and earlier rolls at other tables count', () => {
  const finishes = (drive, command) => drive.ask(HOST, command).events.length > 1;
  const drive = new TestDrive({ root: 'photo finish' }).seat(60).start();
  const ready = () => drive.turns.filter((command) => finishes(drive, command));
  while (ready().length < 2) {
    for (const command of drive.turns) if (!finishes(drive, command)) drive.must(HOST, command);
  }
  const [first, second] = ready();
  const other = drive.turns.find((command) => !finishes(drive, command));
  const answers = [other, first, second].map((command) => drive.send(HOST, command).code);
  expect(answers).toEqual([undefined, undefined, 'not-playing']);
  const [{ winner, scores }] = drive.state.results;
  expect([winner.seat, scores[first.seat], scores[second.seat]]).toEqual([first.seat, 14, 13]);
});

test('at the default pace, a table of two rolls no more often than a table of three', () => {
  const drive = new TestDrive({ pace: undefined }).seat(5).start();
  for (let step = 0; step < 200; step++) {
    drive.round();
    drive.now += 100;
  }
  const players = drive.state.game.tables.flatMap((table) => table.players);
  expect(players.map(({ rolls }) => rolls)).toEqual([5, 5, 5, 5, 5]);
  expect(due(drive.state, 0)).toHaveLength(2);
});

test('the host alone starts each game, up to the number set, and can add one', () => {
  const drive = new TestDrive({ games: 1 }).seat(2).start().playOut();
  expect(drive.send(holder(1), { type: 'start' }).code).toBe('not-host');
  expect([isOver(drive.state), drive.send(HOST, { type: 'start' }).code]).toEqual([
    true,
    'drive-over',
  ]);
  drive.must(HOST, { type: 'configure', games: 2 });
  expect(drive.start().events.at(-1)).toMatchObject({ game: 2, tables: [[2, 1]] });
});

test('the host moves a player to a smaller table, or swaps two', () => {
  const drive = new TestDrive().seat(7);
  const move = (fields) => drive.send(HOST, { type: 'move', ...fields });
  expect(move({ seat: 1, table: 2 }).events[0].tables).toEqual([
    [2, 3, 4],
    [5, 6, 7, 1],
  ]);
  expect(move({ seat: 2, table: 2, swap: 6 }).events[0].tables).toEqual([
    [6, 3, 4],
    [5, 2, 7, 1],
  ]);
  for (const bad of [
    { seat: 9, table: 1 },
    { seat: 1, table: 0 },
    { seat: 1, table: 1, swap: 5 },
  ]) {
    expect(move(bad).code).toBe('bad-move');
  }
  expect(drive.start().events.at(-1).tables).toEqual([
    [6, 3, 4],
    [5, 2, 7, 1],
  ]);
  expect(move({ seat: 1, table: 1 }).code).toBe('already-playing');
});

test('the ranking goes by total, then wins, else is shared; a latecomer gets no booby prize', () => {
  const seats = ['Zoë', '=1+1', 'Jo, "Jr"', 'Di', 'Late'].map((name, i) => ({ id: i + 1, name }));
  const results = [
    { scores: { 1: 9, 2: 14, 3: 7, 4: 8 } },
    { scores: { 1: 13, 2: 8, 3: 8, 4: 7, 5: 2 } },
  ];
  const state = {
    seats: seats.slice(1),
    left: [seats[0], { id: 6, name: 'Never' }],
    results,
    wins: { 2: 1 },
    totals: {},
  };
  expect(boobyPrizeOf(standingsOf(state)).map(({ seat }) => seat)).toEqual([3, 4]);
  expect(resultsCsv(state).split('\r\n')).toEqual([
    '\ufeffRank,Name,Total,Games won,Game 1,Game 2',
    "1,'=1+1,22,1,14,8",
    '2,Zoë,22,0,9,13',
    '3,"Jo, ""Jr""",15,0,7,8',
    '3,Di,15,0,8,7',
    '5,Late,2,0,,2',
    '',
  ]);
});

test('a drive is reordered between its games, and not during one', () => {
  const drive = new TestDrive().seat(5).start();
  const command = { type: 'reorder', order: [5, 4, 3, 2, 1] };
  expect(drive.send(HOST, command).code).toBe('already-playing');
  drive.must(HOST, { type: 'end' });
  drive.must(HOST, command);
  expect(drive.start().events.at(-1).order).toEqual(command.order);
});

test('neither a leaver nor someone who joins after the last game is in line for the booby prize', () => {
  const drive = new TestDrive({ games: 1 }).seat(6).start();
  drive.must(holder(1), { type: 'leave', seat: 1 });
  const standings = standingsOf(drive.playOut().seat(1).state);
  expect(standings.map(({ seat }) => seat).sort()).toEqual([1, 2, 3, 4, 5, 6]);
  const lowest = Math.min(...standings.filter(({ seat }) => seat !== 1).map(({ total }) => total));
  expect([standings.at(-1).seat, boobyPrizeOf(standings)[0].total]).toEqual([1, lowest]);
});

test('games added or dropped for one night do not change the number that was chosen', () => {
  const drive = new TestDrive();
  const chosenAfter = (fields) => {
    drive.must(HOST, { type: 'configure', ...fields });
    return drive.state.chosenGames;
  };
  const changes = [{ games: 3 }, { games: 1, once: true }, { pace: 2000 }, { games: 5 }];
  expect(changes.map(chosenAfter)).toEqual([3, 3, 3, 5]);
});
