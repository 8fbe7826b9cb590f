import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { hostOverdueAt } from '../../play/deadline.ts';
import { TestDrive } from '../../testing/drive.ts';
import { HOST } from '../../testing/room.ts';
import { applyCommit } from '../evolve.ts';
import { isFinal, owedIn } from './progress.ts';
import { nextSeating } from './seating.ts';
import { standingsOf } from './standings.ts';

const namesFor = (count) => Array.from({ length: count }, (_, index) => `Card ${index}`);

function hall(phones, papers, options = {}) {
  const drive = new TestDrive(options).seat(phones);
  drive.must(HOST, { type: 'add-paper', names: namesFor(papers) });
  return drive;
}

const typesOf = (events) => events.map(({ type }) => type);
const score = (drive, seat, points, game = 1) =>
  drive.must(HOST, { type: 'score', seat, game, points });

test('the die passes paper players by, and a call ends the game with a full score', () => {
  const drive = hall(2, 6).start();
  for (let round = 0; round < 6; round++) drive.round();
  expect(drive.eventsOf('rolled').map(({ seat }) => seat)).toEqual([1, 2, 1, 2, 1, 2]);
  expect(drive.ask(HOST, { type: 'call', seat: 1, game: 1 }).code).toBe('not-paper');
  expect(drive.ask('holder-1', { type: 'call', seat: 5, game: 1 }).code).toBe('not-host');
  expect(drive.must(HOST, { type: 'call', seat: 5, game: 1 })).toMatchObject([
    { type: 'won', seat: 5, turns: 0 },
    { type: 'ended' },
  ]);
  expect([drive.state.results[0].scores[5], owedIn(drive.state)]).toEqual([14, [3, 4, 6, 7, 8]]);
});

test('everyone moves when the last card is in, and again only if a correction changes that', () => {
  const drive = hall(0, 8).start();
  drive.must(HOST, { type: 'call', seat: 1, game: 1 });
  for (const [seat, points] of [
    [2, 9],
    [3, 5],
    [4, 2],
    [5, 1],
    [6, 12],
    [7, 6],
  ])
    score(drive, seat, points);
  for (const command of [{ type: 'start' }, { type: 'move', seat: 1, table: 2 }]) {
    expect(drive.ask(HOST, command).code).toBe('scores-owed');
  }
  expect(drive.ask(HOST, { type: 'score', seat: 8, game: 1, points: 15 }).code).toBe('bad-score');
  expect(score(drive, 8, 7)[1].tables).toEqual([
    [5, 2, 3, 6],
    [4, 7, 8, 1],
  ]);
  expect(typesOf(score(drive, 8, 8))).toEqual(['scored']);
  expect(score(drive, 8, 13)[1].tables).toEqual([
    [5, 2, 3, 8],
    [4, 6, 7, 1],
  ]);
});

test('where only wins score, a card decides who moves and adds nothing', () => {
  const drive = hall(0, 8, { scoring: 'wins' }).start();
  drive.must(HOST, { type: 'call', seat: 1, game: 1 });
  for (const seat of [2, 3, 4, 5, 6, 7, 8]) score(drive, seat, seat);
  expect(Object.values(drive.state.results[0].scores)).toEqual([1, 0, 0, 0, 0, 0, 0, 0]);
  expect(nextSeating(drive.state)).toEqual([
    [5, 3, 4, 8],
    [2, 6, 7, 1],
  ]);
});

test('the awards wait for the last card, and nobody takes over a hall that is busy on paper', () => {
  const drive = hall(0, 2, { games: 1 }).start();
  expect(hostOverdueAt(drive.state, [], { awakeSince: 0, graceMs: 1 })).toBeNull();
  drive.must(HOST, { type: 'call', seat: 1, game: 1 });
  expect(isFinal(drive.state)).toBe(false);
  drive.must(HOST, { type: 'skip-scores', game: 1 });
  expect(isFinal(drive.state)).toBe(true);
});

test('a name is taken once, and the organiser can put it back', () => {
  const drive = hall(0, 6);
  const take = (device, seat) => drive.send(device, { type: 'take-name', seat }).code;
  expect([take('ann', 1), take('bob', 1)]).toEqual([undefined, 'name-taken']);
  drive.must(HOST, { type: 'set-paper', seat: 1, paper: true });
  expect(take('bob', 1)).toBe('name-taken');
  drive.must(HOST, { type: 'set-paper', seat: 1, paper: true, release: true });
  expect(drive.ask(HOST, { type: 'set-paper', seat: 1, paper: false }).code).toBe('no-device');
  expect([1, 2, 3, 4, 5].map((seat) => take('bob', seat)).pop()).toBe('too-many-joins');
  expect(drive.ask('ann', { type: 'leave', seat: 1 }).code).toBe('not-your-seat');
});

test('a listed player who joined under a new name is made one, and can be parted again', () => {
  const drive = hall(0, 2).start();
  drive.must(HOST, { type: 'end' });
  drive.seat(1).must(HOST, { type: 'hand-back', seat: 1, to: 3 });
  expect([drive.state.seats[0].paper, owedIn(drive.state)]).toEqual([undefined, [1, 2]]);
  drive.must(HOST, { type: 'restore', seat: 3 });
  expect(drive.state.seats.map(({ paper }) => paper)).toEqual([true, true, undefined]);
  expect(drive.room.vault.holders[3]).toBe('holder-3');
});

/** The scores as someone with a pencil would keep them, from the commands that were accepted. */
class Pencil {
  games = [];

  see(command, events) {
    this.#accept(command);
    for (const event of events) {
      const game = this.games[this.games.length - 1];
      if (event.type === 'started') {
        this.#skip(this.games.length);
        const points = new Map(
          event.order.map((seat) => [seat, this.onPaper.has(seat) ? null : 0]),
        );
        this.games.push({
          points,
          skipped: new Set(),
          paper: event.order.filter((seat) => this.onPaper.has(seat)),
        });
      }
      if (event.type === 'joined' && command.type === 'add-paper') this.onPaper.add(event.seat);
      if (event.type === 'rolled' && event.part)
        game.points.set(event.seat, game.points.get(event.seat) + 1);
      if (event.type === 'won') this.#win(game, event.seat);
      if (event.type === 'ended') game.ended = true;
    }
  }

  onPaper = new Set();
  removed = new Set();

  owed = (game) =>
    game.paper.filter((seat) => game.points.get(seat) === null && !this.removed.has(seat));

  #skip(upTo) {
    for (const game of this.games.slice(0, upTo)) {
      for (const seat of this.owed(game)) {
        game.points.set(seat, 0);
        game.skipped.add(seat);
      }
    }
  }

  #win(game, seat) {
    game.winner = seat;
    if (seat) game.points.set(seat, 11);
  }

  #accept({ type, seat, points, paper, game: number }) {
    const game = this.games[number - 1];
    if (type === 'score') game.points.set(seat, points);
    if (type === 'skip-scores') this.#skip(number);
    if (type === 'correct-call') {
      if (game.points.get(game.winner) === 11) game.points.set(game.winner, game.before ?? null);
      game.before = game.skipped.has(seat) ? null : game.points.get(seat);
      this.#win(game, seat);
    }
    if (type === 'score' || type === 'correct-call') game.skipped.delete(seat);
    if (type === 'set-paper' && paper) this.onPaper.add(seat);
    if (type === 'take-name' || (type === 'set-paper' && !paper)) this.onPaper.delete(seat);
    if (type === 'remove') this.removed.add(seat);
    if (type === 'restore') this.removed.delete(seat);
  }
}

const MOVES = {
  start: (_, n) => ({ type: 'start', skipMissing: n % 3 === 0 }),
  call: (seat, _, game) => ({ type: 'call', seat, game }),
  end: () => ({ type: 'end' }),
  score: (seat, n, game) => ({ type: 'score', seat, game, points: n % 12 }),
  correct: (seat, n) => ({ type: 'score', seat, game: 1 + (n % 3), points: n % 12 }),
  recall: (seat, n, game) => ({
    type: 'correct-call',
    seat: n % 4 ? seat : undefined,
    game: game - (n % 2),
  }),
  skip: (_, __, game) => ({ type: 'skip-scores', game }),
  arrive: (_, n) =>
    n % 2 ? { type: 'join', name: 'Late' } : { type: 'add-paper', names: ['Late'] },
  change: (seat, n) => ({ type: 'set-paper', seat, paper: n % 2 === 0, release: n % 4 === 0 }),
  tap: (seat) => ({ type: 'take-name', seat, nonce: 'tap' }),
  together: (seat, n) => ({ type: 'keep-together', seats: [seat, 1 + (n % 8)], on: true }),
  leave: (seat) => ({ type: 'leave', seat }),
  return: (seat) => ({ type: 'return', seat }),
  remove: (seat) => ({ type: 'remove', seat }),
  restore: (seat) => ({ type: 'restore', seat }),
};
const WEIGHTED = [
  ...Object.keys(MOVES),
  'start',
  'start',
  'call',
  'call',
  'rolls',
  'rolls',
  'cards',
  'cards',
];
const steps = fc.array(fc.tuple(fc.constantFrom(...WEIGHTED), fc.nat(99), fc.nat(999)), {
  minLength: 40,
  maxLength: 90,
});

function playThrough(phones, papers, moves, check) {
  const drive = new TestDrive({ rules: 'quick', games: 99 }).seat(phones);
  const pencil = new Pencil();
  function send(command) {
    const decision = drive.send(HOST, command);
    if (!decision.ok) return;
    pencil.see(command, decision.events);
    if (command.type !== 'roll-for') check(drive.state, pencil);
  }
  send({ type: 'add-paper', names: namesFor(papers) });
  for (const [move, who, n] of moves) {
    const [seat, game] = [1 + (who % drive.state.joins), drive.state.game?.number ?? 0];
    if (move === 'cards')
      for (const each of owedIn(drive.state)) send(MOVES.score(each, n * each, game));
    else if (move !== 'rolls') send(MOVES[move](seat, n, game));
    for (let round = 0; move === 'rolls' && game && round < n % 60; round++)
      drive.turns.forEach(send);
  }
  return drive;
}

test('in any mix, with corrections, arrivals and leavers, the totals are a pencil’s and the log verifies', () => {
  function check(state, pencil) {
    const ended = pencil.games.filter(({ ended }) => ended);
    const here = [...state.seats, ...state.left].map(({ id }) => id);
    const rows = standingsOf(state);
    const rowOf = (seat) => rows.find((row) => row.seat === seat);
    expect(
      here.map((seat) => [rowOf(seat)?.scores ?? ended.map(() => null), state.wins[seat] ?? 0]),
    ).toEqual(
      here.map((seat) => [
        ended.map(({ points }) => points.get(seat) ?? null),
        ended.filter(({ winner }) => winner === seat).length,
      ]),
    );
    const owed = ended
      .slice(-1)
      .flatMap(pencil.owed)
      .sort((a, b) => a - b);
    expect(owedIn(state)).toEqual(owed);
    if (owed.length === 0) expect(state.unmoved).toBe(false);
    expect(nextSeating(state).flat().sort()).toEqual(state.seats.map(({ id }) => id).sort());
  }
  fc.assert(
    fc.property(fc.nat(7), fc.integer({ min: 1, max: 9 }), steps, (phones, papers, moves) => {
      const { commits } = playThrough(phones, papers, moves, check);
      expect(audit(commits).fault).toBeNull();
      // A device checks each game from the end of the one before, without that one's secret.
      const seq = commits.find(({ events }) => events.some(({ type }) => type === 'ended'))?.seq;
      const base = seq && { seq, state: commits.slice(0, seq).reduce(applyCommit, null) };
      if (base) expect(audit(commits.slice(seq), undefined, base).fault).toBeNull();
    }),
    { numRuns: 120 },
  );
});

test('the check finds a late roll-off that was made up, and a call for a phone', () => {
  const drive = hall(1, 7).start();
  drive.must(HOST, { type: 'call', seat: 2, game: 1 });
  drive.must(HOST, { type: 'skip-scores', game: 1 });
  const faultWith = (type, change) => {
    const forge = (event) => (event.type === type ? { ...event, ...change(event) } : event);
    return audit(drive.commits.map((commit) => ({ ...commit, events: commit.events.map(forge) })))
      .fault?.code;
  };
  expect(
    faultWith('roll-off', ({ faces }) => ({ faces: faces.map((face) => (face % 6) + 1) })),
  ).toBe('face');
  expect(faultWith('won', () => ({ seat: 1 }))).toBe('rules');
});
