import { describe, expect, test } from 'vitest';
import { driveKind } from '../kinds/drive/kind.ts';
import { HOST, holder, TestRoom } from '../testing/room.ts';
import { BASE_COMMANDS } from './handlers.ts';
import { holdingsOf } from './vault.ts';

const names = (room) => room.state.seats.map(({ name }) => name);
const held = (room, who) => holdingsOf(room.state, room.room.vault, who);
const join = (name) => ({ type: 'join', name });

const HOST_COMMANDS = Object.entries({ ...BASE_COMMANDS, ...driveKind.commands })
  .filter(([, { hostOnly }]) => hostOnly)
  .map(([type]) => type);

test.each(HOST_COMMANDS)('%s is refused to a player and to a stranger', (type) => {
  const room = new TestRoom({ kind: 'drive' }).seat(2);
  if (type === 'split-team') room.must(HOST, { type: 'set-team', seats: [1, 2], team: 'Lee' });
  if (type !== 'move' && type !== 'reorder') room.start();
  if (type === 'restore') room.must(HOST, { type: 'remove', seat: 1 });
  const fields = { table: 1, seat: 1, to: 2, game: 1, n: 0, order: [2, 1], names: ['X'] };
  const command = { type, ...fields, seats: [1, 2], team: 'Roy', groups: [[1, 2]] };
  for (const who of [holder(1), 'stranger']) expect(room.send(who, command).code).toBe('not-host');
  // Those about paper need a paper player, and are tried in paper.test.ts.
  const forPaper = ['call', 'correct-call', 'score', 'skip-scores'].includes(type);
  const answer = room.send(HOST, command);
  expect([answer.ok, answer.code === 'not-host']).toEqual([!forPaper, false]);
});

test('a locked room takes nobody new, but the host may sit and a leaver may return', () => {
  const room = new TestRoom().seat(1);
  room.must(holder(1), { type: 'leave', seat: 1 });
  room.must(HOST, { type: 'lock', locked: true });
  expect(room.send('new', join('New')).code).toBe('room-locked');
  room.must(HOST, join('Host'));
  room.must(holder(1), { type: 'return', seat: 1 });
  room.must(HOST, { type: 'lock', locked: false });
  room.must('new', join('New'));
  expect(names(room)).toEqual(['Player 1', 'Host', 'New']);
});

test('the host renames anyone, and a player only themselves while the room is open', () => {
  const room = new TestRoom().seat(2);
  const rename = (seat, name) => ({ type: 'rename', seat, name });
  expect(room.send(holder(2), rename(1, 'Rude')).code).toBe('not-your-seat');
  expect(room.send(holder(1), rename(1, ' ')).code).toBe('name-blank');
  room.must(holder(1), rename(1, 'Sam'));
  room.must(HOST, rename(1, 'sam'));
  room.must(HOST, rename(2, 'Sam'));
  expect(names(room)).toEqual(['sam', 'Sam (2)']);
  room.must(HOST, { type: 'lock', locked: true });
  expect(room.send(holder(1), rename(1, 'Rude')).code).toBe('room-locked');
});

describe('leaving mid-game', () => {
  test('passes the die on, and the same beetle is there on return', () => {
    const room = new TestRoom({ seed: 42 }).seat(3).start();
    for (let i = 0; i < 5; i++) room.roll();
    room.must(holder(3), { type: 'leave', seat: 3 });
    expect([room.state.game.turn, held(room, holder(3))]).toEqual([
      1,
      { seats: [], host: false, left: [3] },
    ]);
    expect(room.send(holder(3), room.nextRoll(3)).code).toBe('not-in-game');
    room.roll();
    room.must(holder(3), { type: 'return', seat: 3 });
    room.roll();
    expect(room.state.game.turn).toBe(3);
    expect(room.state.game.players[2]).toMatchObject({ parts: { body: 1 }, rolls: 1, out: false });
  });

  test('ends the game when nobody is left, and reveals its secret', () => {
    const room = new TestRoom().seat(1).start();
    expect(room.must(holder(1), { type: 'leave', seat: 1 })).toEqual([
      { type: 'left', seat: 1 },
      { type: 'ended', game: 1, secret: room.dice.secrets.secret(1) },
    ]);
  });

  test('keeps one’s name, so that a newcomer who types it gets a number', () => {
    const room = new TestRoom().seat(1);
    room.must(holder(1), { type: 'leave', seat: 1 });
    room.must('other', join('Player 1'));
    room.must(holder(1), { type: 'return', seat: 1 });
    expect(names(room)).toEqual(['Player 1', 'Player 1 (2)']);
  });
});

describe('removal', () => {
  test('takes the name off every screen, passes the die on, and bars the device', () => {
    const room = new TestRoom().seat(3).start();
    room.must(HOST, { type: 'remove', seat: 1 });
    expect(JSON.stringify(room.state)).not.toContain('Player 1');
    expect([room.state.game.turn, held(room, holder(1)).removed]).toEqual([2, true]);
    expect(room.send(holder(1), { type: 'return', seat: 1 }).code).toBe('removed');
    expect(room.send(holder(1), join('Again')).code).toBe('removed');
  });

  test('takes nobody else on the device, even one who has left', () => {
    const room = new TestRoom().seat(1);
    room.must(holder(1), { type: 'leave', seat: 1 });
    room.must(holder(1), join('Again'));
    room.must(HOST, { type: 'remove', seat: 2 });
    expect(held(room, holder(1))).toEqual({ seats: [], host: false, left: [1] });
  });

  test('of one child on a shared tablet leaves the tablet in', () => {
    const room = new TestRoom().seat(1);
    room.must(holder(1), join('Twin'));
    room.must(HOST, { type: 'remove', seat: 1 });
    expect(room.send(holder(1), join('Friend')).ok).toBe(true);
  });

  test('of the starter hands the next start to whoever followed them', () => {
    const room = new TestRoom().seat(3).start().playOut().start().playOut();
    room.must(HOST, { type: 'remove', seat: 2 });
    expect(room.start().eventsOf('started')[2].order).toEqual([3, 1]);
  });
});

test('a new order is played as given, and must name every seat once', () => {
  const room = new TestRoom().seat(3).start().playOut();
  for (const order of [
    [1, 2],
    [1, 2, 2],
    [1, 2, 4],
  ]) {
    expect(room.send(HOST, { type: 'reorder', order }).code).toBe('stale');
  }
  room.must(HOST, { type: 'reorder', order: [1, 3, 2] });
  expect(room.start().eventsOf('started')[1].order).toEqual([1, 3, 2]);
});

test('computer players are added all together or not at all', () => {
  const room = new TestRoom().seat(10);
  const add = (...list) => room.send(HOST, { type: 'add-computers', names: list });
  expect([add('A', 'B', 'C').code, add('A', '').code, add('A', 'A').ok]).toEqual([
    'room-full',
    'name-blank',
    true,
  ]);
  expect(room.state.seats.at(-1)).toEqual({ id: 12, name: 'A (2)', computer: true, auto: true });
  expect(room.send(HOST, { type: 'auto-roll', seat: 12, on: false }).code).toBe('computer-seat');
});

test('locking the names stops renames, and lets latecomers in', () => {
  const room = new TestRoom().seat(1);
  const rename = { type: 'rename', seat: 1, name: 'Rude' };
  room.must(HOST, { type: 'lock-names', locked: true });
  expect(room.send(holder(1), rename).code).toBe('names-locked');
  expect([room.send(HOST, rename).ok, room.send('new', join('New')).ok]).toEqual([true, true]);
});
