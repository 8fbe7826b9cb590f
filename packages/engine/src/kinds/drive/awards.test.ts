import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { TestDrive } from '../../testing/drive.ts';
import { HOST, holder } from '../../testing/room.ts';
import { winnersOf } from './awards.ts';

function hall() {
  const room = new TestDrive({ games: 1 }).seat(5).start().playOut();
  const give = (title, seats, was?) => room.send(HOST, { type: 'give-award', title, seats, was });
  const awards = () =>
    room.state.ownAwards.map((each) => [each.title, winnersOf(room.state, each)]);
  return { room, give, awards };
}

test('an award is added, changed in its place, and taken back', () => {
  const { room, give, awards } = hall();
  give('Hat', [1, 2, 1]);
  give('Scarf', [3]);
  give('Hat', [2, 4]);
  give('Cap', [2, 4], 'Hat');
  expect(awards()).toEqual([
    ['Cap', [2, 4]],
    ['Scarf', [3]],
  ]);
  give('Cap', []);
  expect(awards()).toEqual([['Scarf', [3]]]);
  expect(audit(room.commits).fault).toBeNull();
});

test('only a host gives them, twelve at most, to people who are there', () => {
  const { room, give } = hall();
  const byGuest = room.send(holder(1), { type: 'give-award', title: 'Me', seats: [1] });
  expect([byGuest.code, give('Hat', [6]).code]).toEqual(['not-host', 'no-seat']);
  for (let number = 1; number <= 12; number++) expect(give(`${number}`, [1]).ok).toBe(true);
  expect(give('13', [1]).code).toBe('too-many-awards');
  expect(give('1', [2], '2').code).toBe('award-exists');
  expect([give('12', [2]).ok, give('13', [2], '12').ok]).toEqual([true, true]);
  expect(room.send(HOST, { type: 'show-award', award: 'own', title: '12' }).code).toBe('no-award');
});

test('undoing a hand-back or a removal gives an award back, though it was edited meanwhile', () => {
  const { room, give, awards } = hall();
  give('Hat', [5]);
  give('Scarf', [2, 3]);
  room.must(HOST, { type: 'hand-back', seat: 1, to: 5 });
  room.must(HOST, { type: 'remove', seat: 2 });
  expect(awards()).toEqual([
    ['Hat', [1]],
    ['Scarf', [3]],
  ]);
  give('Hat', [1, 4]);
  give('Shawl', [3], 'Scarf');
  for (const seat of [5, 2]) room.must(HOST, { type: 'restore', seat });
  expect(awards()).toEqual([
    ['Hat', [5, 4]],
    ['Shawl', [2, 3]],
  ]);
});
