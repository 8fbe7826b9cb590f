import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { holdingsOf } from '../../room/vault.ts';
import { TestDrive } from '../../testing/drive.ts';
import { HOST } from '../../testing/room.ts';
import { nextSeating } from './seating.ts';

const [ANN, BOB, CY] = ['holder-1', 'holder-2', 'holder-3'];
const DAY_MS = 24 * 60 * 60 * 1000;

/** Seats 1 and 2 have phones at table 1, and 3 has one at table 2. Of those on paper, 4 has just won. */
function afterFirstGame(options = {}) {
  const drive = new TestDrive(options).seat(3);
  drive.must(HOST, { type: 'add-paper', names: ['Di', 'Ed', 'Flo', 'Gus', 'Hal'] });
  drive.must(HOST, { type: 'reorder', order: [1, 2, 4, 5, 3, 6, 7, 8] });
  drive.start().must(HOST, { type: 'call', seat: 4, game: 1 });
  const score = (actor, seat, points, game = 1) =>
    drive.send(actor, { type: 'score', seat, game, points }).code ?? 'ok';
  return { drive, score, paper: () => drive.state.results[0].paper };
}

function appoint(drive, holder) {
  drive.must(HOST, { type: 'offer', code: holder, scorer: true });
  drive.must(holder, { type: 'claim', code: holder });
}

test('a phone that types a removed player’s card is told that they have gone', () => {
  const { drive, score } = afterFirstGame();
  drive.must(HOST, { type: 'remove', seat: 5 });
  expect(score(ANN, 5, 3)).toBe('no-seat');
});

test('phones type their own tables’ cards, and the last one moves the hall', () => {
  const { drive, score, paper } = afterFirstGame();
  expect([score(ANN, 6, 3), score(CY, 5, 3), score('stranger', 5, 3)]).toEqual(
    Array(3).fill('not-host'),
  );
  expect([score(ANN, 2, 3), score(ANN, 5, 15)]).toEqual(['not-paper', 'bad-score']);
  score(ANN, 5, 9);
  for (const seat of [6, 7, 8]) score(CY, seat, seat);
  expect(paper().cards).toEqual({ 4: 14, 5: 9, 6: 6, 7: 7, 8: 8 });
  expect(paper().typedBy).toEqual({
    5: { seat: 1 },
    6: { seat: 3 },
    7: { seat: 3 },
    8: { seat: 3 },
  });
  expect(nextSeating(drive.state).map((table) => table.at(-1))).toEqual([8, 4]);
  expect(audit(drive.commits).fault).toBeNull();
});

test('a phone changes only what it typed, until the desk does or the next game starts', () => {
  const { drive, score, paper } = afterFirstGame();
  expect([score(ANN, 5, 9), score(BOB, 5, 8), score(ANN, 5, 7), score(ANN, 4, 14)]).toEqual([
    ...['ok', 'already-scored'],
    ...['ok', 'already-scored'],
  ]);
  score(HOST, 5, 6);
  expect([score(ANN, 5, 7), score(ANN, 5, null)]).toEqual(['already-scored', 'already-scored']);
  score(CY, 6, 2);
  drive.must(HOST, { type: 'skip-scores', game: 1 });
  expect(score(CY, 7, 2)).toBe('already-scored');
  drive.start();
  expect(score(CY, 6, 3)).toBe('scoring-closed');
  expect([paper().cards[5], paper().typedBy]).toEqual([6, { 6: { seat: 3 } }]);
});

test('only a host changes a result that the hall has been told, or that is a day old', () => {
  const { drive, score } = afterFirstGame({ games: 1 });
  appoint(drive, 'helper');
  for (const seat of [6, 7, 8]) score(CY, seat, 1);
  score('helper', 5, 1);
  const tries = () => [score(CY, 6, 2), score('helper', 5, 2), score(HOST, 7, 2)];
  expect(tries()).toEqual(['ok', 'ok', 'ok']);
  drive.now += DAY_MS + 1;
  expect(tries()).toEqual(['scoring-closed', 'scoring-closed', 'ok']);
  drive.now -= DAY_MS;
  for (const award of ['booby', 'none']) drive.must(HOST, { type: 'show-award', award });
  expect(tries()).toEqual(['scoring-closed', 'scoring-closed', 'ok']);
});

test('a helper scores any table, and has nothing else of a host’s', () => {
  const { drive, score, paper } = afterFirstGame();
  expect(drive.ask(ANN, { type: 'offer', code: 'mine', scorer: true }).code).toBe('not-host');
  appoint(drive, 'helper');
  expect(drive.ask('another', { type: 'claim', code: 'helper' }).code).toBe('bad-claim');
  for (const seat of [5, 6]) score('helper', seat, 4);
  expect(paper().typedBy).toEqual({ 5: { scorer: 1 }, 6: { scorer: 1 } });
  for (const command of [
    { type: 'skip-scores', game: 1 },
    { type: 'correct-call', game: 1 },
    { type: 'start', skipMissing: true },
    { type: 'remove', seat: 1 },
    { type: 'offer', code: 'friend', scorer: true },
    { type: 'dismiss-scorer' },
  ])
    expect(drive.ask('helper', command).code, command.type).toBe('not-host');
});

test('helpers keep their numbers when one is dismissed, and dismissing all spoils unused links', () => {
  const { drive, score } = afterFirstGame();
  const you = (holder) => holdingsOf(drive.state, drive.room.vault, holder);
  for (const code of ['a', 'b', 'c']) drive.must(HOST, { type: 'offer', code, scorer: true });
  for (const code of ['a', 'b']) drive.must(code, { type: 'claim', code });
  drive.must(HOST, { type: 'dismiss-scorer', scorer: 1 });
  expect([score('a', 5, 1), you('b').scorer, you(HOST).scorers]).toEqual(['not-host', 2, [2]]);
  drive.must(HOST, { type: 'dismiss-scorer' });
  expect(score('b', 5, 1)).toBe('not-host');
  expect(drive.ask('c', { type: 'claim', code: 'c' }).code).toBe('bad-claim');
});

test('someone who tapped their name can stay on paper, and type from their phone', () => {
  const { drive, score } = afterFirstGame();
  drive.must('guest', { type: 'take-name', seat: 6 });
  drive.must('guest', { type: 'set-paper', seat: 6, paper: true });
  expect(score('guest', 7, 5)).toBe('ok');
  expect(drive.ask(ANN, { type: 'set-paper', seat: 1, paper: true }).code).toBe('not-host');
});
