import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { bestDrawn } from '../../play/best-drawn.ts';
import { due } from '../../play/deadline.ts';
import { CLOCK } from '../../room/decision.ts';
import { TestDrive } from '../../testing/drive.ts';
import { HOST, holder } from '../../testing/room.ts';
import { isFinal, isSkipped, owedGames, owedIn } from './progress.ts';
import { nextSeating } from './seating.ts';
import { boobyPrizeOf, standingsOf } from './standings.ts';
import { tablesBySeat } from './state.ts';

class Hall extends TestDrive {
  constructor(papers, options) {
    super(options);
    const names = Array.from({ length: papers }, (_, index) => `Card ${index + 1}`);
    if (papers > 0) this.do('add-paper', { names });
  }

  do(type, fields) {
    this.must(HOST, { type, ...fields });
    return this;
  }

  codeOf = (type, fields, actor = HOST) => this.ask(actor, { type, ...fields }).code;

  /** A whole game, in which every other card scores its seat's number. */
  play(winner) {
    const game = this.start().state.game.number;
    this.do('call', { seat: winner, game });
    for (const seat of owedIn(this.state, game)) this.do('score', { seat, game, points: seat });
    return this;
  }

  tableOf = (seat) => tablesBySeat(nextSeating(this.state)).get(seat) + 1;
}

test('a call corrected during a later game leaves a score owed, and nothing final', () => {
  const hall = new Hall(4, { games: 3 }).play(1).play(1).start();
  hall.do('correct-call', { game: 2, seat: 2 }).do('call', { game: 3, seat: 3 });
  for (const seat of [1, 2, 4]) hall.do('score', { seat, game: 3, points: seat });
  expect([owedGames(hall.state), isFinal(hall.state)]).toEqual([[2], false]);
  expect(hall.codeOf('show-award', { award: 'first' })).toBe('scores-owed');
  hall.do('score', { seat: 1, game: 2, points: 13 }).do('show-award', { award: 'first' });
  expect(standingsOf(hall.state)[0]).toMatchObject({ seat: 1, total: 28 });
  expect([isFinal(hall.state), audit(hall.commits).fault]).toEqual([true, null]);
});

test.each([
  ['start', { skipMissing: true }],
  ['skip-scores', { game: 1 }],
  ['skip-scores', { game: 2 }],
])('an earlier game’s blank holds up the next, until %s %j', (type, fields) => {
  const hall = new Hall(4).play(1).play(1).do('correct-call', { game: 1, seat: 2 });
  expect(hall.codeOf('start')).toBe('scores-owed');
  hall.do(type, fields);
  expect([owedGames(hall.state), isSkipped(hall.state, 1, 1)]).toEqual([[], true]);
  expect(audit(hall.commits).fault).toBeNull();
});

test('the winner keeps full marks, an emptied card is owed again, and a typed 0 is no skip', () => {
  const hall = new Hall(4).play(1);
  const card = (seat, points) => ({ seat, game: 1, points });
  expect([3, null, 14].map((points) => hall.codeOf('score', card(1, points)))).toEqual([
    'winner-score',
    'winner-score',
    undefined,
  ]);
  expect(owedIn(hall.do('score', card(2, null)).state)).toEqual([2]);
  expect(isSkipped(hall.do('skip-scores', { game: 1 }).state, 1, 2)).toBe(true);
  expect(isSkipped(hall.do('score', card(2, 0)).state, 1, 2)).toBe(false);
  expect(audit(hall.commits).fault).toBeNull();
});

test('a paper player who leaves in mid-game is asked for their card', () => {
  const hall = new Hall(4).start().do('leave', { seat: 2 }).do('call', { seat: 1, game: 1 });
  expect(owedIn(hall.state)).toEqual([2, 3, 4]);
  hall.do('score', { seat: 2, game: 1, points: 9 });
  expect(standingsOf(hall.state)[1]).toMatchObject({ seat: 2, total: 9 });
});

test('a swap by hand outlasts a correction, which still moves the right people', () => {
  const hall = new Hall(12).play(4);
  hall.do('move', { seat: 2, table: 2, swap: 6 });
  expect([2, 6, 11, 12].map(hall.tableOf)).toEqual([2, 1, 3, 1]);
  hall.do('score', { seat: 11, game: 1, points: 13 });
  expect([2, 6, 11, 12].map(hall.tableOf)).toEqual([2, 1, 1, 3]);
  expect(audit(hall.commits).fault).toBeNull();
});

test('a shuffle outlasts a correction', () => {
  const hall = new Hall(12).play(4);
  hall.do('reorder', { order: [12, 1, 7, 3, 2, 9, 4, 11, 5, 10, 6, 8] });
  const shuffled = nextSeating(hall.state);
  hall.do('score', { seat: 11, game: 1, points: 13 }).do('correct-call', { game: 1, seat: 5 });
  hall.do('score', { seat: 4, game: 1, points: 1 });
  expect([nextSeating(hall.state), audit(hall.commits).fault]).toEqual([shuffled, null]);
});

test('a hand-back keeps the score of a game that the older seat won', () => {
  const hall = new Hall(2).seat(1).play(1).do('hand-back', { seat: 1, to: 3 });
  expect(standingsOf(hall.state)[0]).toMatchObject({ seat: 1, total: 14, wins: 1 });
});

test('undoing a hand-back keeps a correction that was made in between', () => {
  const hall = new Hall(3).play(1).play(1);
  hall.must('guest', { type: 'take-name', seat: 3 });
  hall.do('hand-back', { seat: 2, to: 3 }).do('score', { seat: 2, game: 1, points: 9 });
  hall.do('correct-call', { game: 2, seat: 2 }).do('restore', { seat: 3 });
  expect(standingsOf(hall.state)).toMatchObject([
    { seat: 3, scores: [9, 14], wins: 1 },
    { seat: 1, scores: [14, null], wins: 1 },
    { seat: 2, scores: [2, 2], wins: 0 },
  ]);
});

test('only a name that was tapped on the list can be put back by its guest', () => {
  const hall = new Hall(2).seat(1);
  const release = (seat) => ({ type: 'set-paper', seat, paper: true, release: true });
  hall.must('guest', { type: 'take-name', seat: 1 });
  expect([hall.ask(holder(3), release(3)).code, hall.ask(holder(3), release(1)).code]).toEqual([
    'not-host',
    'not-host',
  ]);
  hall.must('guest', release(1));
  expect(hall.ask('another guest', { type: 'take-name', seat: 1 }).ok).toBe(true);
});

/** A game in which seats 1 and 2 draw, and each seat in `votes` then votes as it says. */
function drawAndVote(hall, votes) {
  const game = hall.start().state.game.number;
  const ink = { part: 'body', index: 0, strokes: [{ colour: 0, points: [1, 2] }] };
  for (const seat of [1, 2]) hall.must(holder(seat), { type: 'draw', seat, game, ...ink });
  hall.do('end');
  for (const [seat, chosen] of Object.entries(votes))
    hall.must(holder(seat), { type: 'vote', seat: +seat, game, for: chosen });
  return hall;
}
const studio = () => new Hall(0, { drawing: true, headStart: true }).seat(4);
const bestIn = ({ state }) => bestDrawn(state).map(({ seat, votes }) => [seat, votes]);

test('voting closes for good once the prizes have reached the best drawn', () => {
  const hall = drawAndVote(studio(), { 3: 1 });
  const late = () => hall.codeOf('vote', { seat: 4, game: 1, for: 2 }, holder(4));
  const codes = ['booby', 'winners', 'none'].map(
    (award) => hall.do('show-award', { award }) && late(),
  );
  expect(codes).toEqual([undefined, 'bad-vote', 'bad-vote']);
  expect(bestIn(drawAndVote(hall, { 3: 2, 4: 2 }))).toEqual([[2, 2]]);
});

test('the votes of an earlier game go and come back with the drawing', () => {
  const hall = drawAndVote(drawAndVote(studio(), { 2: 1, 3: 1 }), { 3: 2 });
  const hide = (hidden) => bestIn(hall.do('hide-drawing', { seat: 1, game: 1, hidden }));
  expect([hide(true), hide(false)]).toEqual([[[2, 1]], [[1, 2]]]);
});

test.each([0, 1000, 2000, 4000])(
  'at a pace of %i, the server rolls as often for every table',
  (pace) => {
    const hall = new Hall(0, { pace }).seat(7).start();
    for (const { id } of hall.state.seats) hall.do('auto-roll', { seat: id, on: true });
    while (hall.state.phase === 'playing') {
      const [{ at, ...turn }] = due(hall.state, 0).sort((a, b) => a.at - b.at);
      hall.now = at;
      hall.must(CLOCK, { type: 'roll-for', ...turn });
    }
    const rolls = hall.state.game.tables.flatMap(({ players }) =>
      players.map((each) => each.rolls),
    );
    expect(Math.max(...rolls) - Math.min(...rolls)).toBeLessThanOrEqual(1);
  },
);

test.each([
  [
    'someone who never hands in a card',
    [
      [2, 3],
      [2, 3],
      [1, 3],
    ],
    [3],
  ],
  ['the winner of a hall that hands in none', [[], [], []], [3, 4]],
])('the booby prize does not go to %s', (_, handedIn, takers) => {
  const hall = new Hall(4, { games: 3 });
  for (const [at, winner] of [1, 1, 2].entries()) {
    const game = at + 1;
    hall.start().do('call', { game, seat: winner });
    for (const seat of handedIn[at]) hall.do('score', { game, seat, points: 5 });
    hall.do('skip-scores', { game });
  }
  expect(boobyPrizeOf(standingsOf(hall.state)).map(({ seat }) => seat)).toEqual(takers);
});
