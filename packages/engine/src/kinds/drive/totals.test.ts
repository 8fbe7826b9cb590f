import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { TestDrive } from '../../testing/drive.ts';
import { HOST } from '../../testing/room.ts';
import { isFinal, isScoring } from './progress.ts';
import { resultsCsv } from './results-table.ts';
import { boobyPrizeOf, standingsOf } from './standings.ts';
import { teamStandingsOf } from './team-standings.ts';
import { missingTotals } from './totals.ts';

const [ANN, BOB, CY] = [1, 2, 3];

function hall(options = {}, names = ['Ann', 'Bob', 'Cy']) {
  const drive = new TestDrive({ games: 2, totalsAtEnd: true, ...options });
  drive.must(HOST, { type: 'add-paper', names });
  function win(...seats) {
    for (const seat of seats)
      drive.start().must(HOST, { type: 'call', seat, game: drive.state.game.number });
  }
  function total(seat, points, actor = HOST) {
    const game = drive.state.results.length;
    return drive.send(actor, { type: 'score', seat, game, points, total: true }).code ?? 'ok';
  }
  const csv = (notes) => resultsCsv(drive.state, { notes }).trim().split('\r\n');
  const ranking = () => standingsOf(drive.state).map(({ name, total }) => `${name} ${total}`);
  return { drive, win, total, csv, ranking };
}

test('nothing is typed between games, and nobody is ranked until every total is in', () => {
  const { drive, win, total, ranking } = hall();
  win(ANN);
  expect([isScoring(drive.state), ranking()]).toEqual([false, []]);
  win(BOB);
  expect([total(ANN, 13), total(ANN, 29), total(ANN, 20)]).toEqual([
    'bad-total',
    'bad-total',
    'ok',
  ]);
  total(BOB, 15);
  expect(drive.ask(HOST, { type: 'show-award', award: 'booby' }).code).toBe('scores-owed');
  total(CY, 25);
  expect([isFinal(drive.state), ranking()]).toEqual([true, ['Cy 25', 'Ann 20', 'Bob 15']]);
  expect(audit(drive.commits).fault).toBeNull();
});

test('turning to totals ends a wait for cards, and the winner moves up at once', () => {
  const { drive, win } = hall({ totalsAtEnd: false }, [...'ABCDEFGH']);
  win(1);
  drive.must(HOST, { type: 'score', seat: 2, game: 1, points: 13 });
  const events = drive.must(HOST, { type: 'configure', totalsAtEnd: true });
  expect(events.at(-1).tables[1]).toContain(1);
  expect(audit(drive.commits).fault).toBeNull();
});

test('rubbing out a card that was left for the totals holds nobody up', () => {
  const { drive, win } = hall({}, [...'ABCDEFGH']);
  win(1);
  for (const points of [5, null]) drive.must(HOST, { type: 'score', seat: 2, game: 1, points });
  drive.must(HOST, { type: 'move', seat: 2, table: 2 });
  drive.start();
  expect(drive.must(HOST, { type: 'configure', games: 3 })).toHaveLength(1);
});

test('a total is asked for again after another game, or a correction to who won', () => {
  const { drive, win, total } = hall();
  win(ANN);
  total(CY, 9);
  win(ANN);
  expect(missingTotals(drive.state)).toEqual([BOB, CY]);
  for (const seat of [BOB, CY]) total(seat, 20);
  drive.must(HOST, { type: 'correct-call', game: 2, seat: BOB });
  expect(missingTotals(drive.state)).toEqual([ANN, BOB]);
});

test('games on a phone are added to the total, which a table gives only at the end', () => {
  const { drive, win, total, ranking } = hall({ headStart: true });
  win(ANN);
  drive.must('guest', { type: 'take-name', seat: BOB });
  expect(total(CY, 5, 'guest')).toBe('scoring-closed');
  win(ANN);
  expect([total(BOB, 15, 'guest'), total(BOB, 8, 'guest')]).toEqual(['bad-total', 'ok']);
  total(CY, 5, 'guest');
  expect(ranking()).toEqual(['Ann 28', 'Bob 9', 'Cy 5']);
});

test('a skipped total keeps its wins, and earns no booby prize and no place in a team', () => {
  const { drive, win, total, ranking } = hall({}, ['Ann', 'Bob', 'Cy', 'Di']);
  drive.must(HOST, { type: 'set-team', seats: [BOB, CY], team: 'Lee' });
  win(ANN, 4);
  total(BOB, 6);
  total(4, 20);
  drive.must(HOST, { type: 'skip-scores', game: 2 });
  expect(ranking()).toEqual(['Di 20', 'Ann 14', 'Bob 6', 'Cy 0']);
  expect(boobyPrizeOf(standingsOf(drive.state))).toMatchObject([{ seat: BOB }]);
  expect(teamStandingsOf(drive.state)).toMatchObject([{ players: [BOB], average: 6 }]);
});

test('where only wins score, no total is needed', () => {
  const { drive, win, ranking } = hall({ scoring: 'wins' });
  win(BOB, BOB);
  expect([isFinal(drive.state), ranking()]).toEqual([true, ['Bob 2', 'Ann 0', 'Cy 0']]);
});

test('notes tell a skipped score from a 0 and an owed one from a missed game', () => {
  const { drive, win, csv } = hall({ totalsAtEnd: false });
  win(ANN);
  drive.must(HOST, { type: 'score', seat: BOB, game: 1, points: 0 });
  drive.must(HOST, { type: 'skip-scores', game: 1 });
  win(BOB);
  drive.must(HOST, { type: 'score', seat: ANN, game: 2, points: 3 });
  const plain = ['Rank,Name,Total,Games won,Game 1,Game 2', '1,Ann,17,1,14,3', '2,Bob,14,1,0,14'];
  expect(csv(false)).toEqual([...plain, '3,Cy,0,0,0,']);
  expect(csv(true)).toEqual([
    ...[`${plain[0]},Notes`, `${plain[1]},`, `${plain[2]},`],
    '3,Cy,0,0,0,,Game 1 skipped. Game 2 still owed.',
  ]);
  for (const game of [1, 2]) drive.must(HOST, { type: 'score', seat: CY, game, points: 1 });
  expect(csv(true)).toEqual([...plain, '3,Cy,2,0,1,1']);
});

test('the results give no rank, and no part of a total, while one is to come', () => {
  const { win, total, csv } = hall();
  win(ANN, BOB);
  total(ANN, 20);
  expect(csv(true).slice(1, 3)).toEqual([
    ',Ann,20,1,14,,Card total 20.',
    ',Bob,,1,,14,Card total still to come.',
  ]);
});
