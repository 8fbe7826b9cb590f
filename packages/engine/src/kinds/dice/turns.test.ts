import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { STALLED_MS } from '../../play/deadline.ts';
import { HOST, holder, TestRoom } from '../../testing/room.ts';

const table = (options) => new TestRoom({ kind: 'dice', turns: true, ...options }).seat(3);
const at = (room, type, seat, more, actor = holder(seat)) =>
  room.send(actor, { type, seat, n: room.state.throws, ...more });

test('the first to join begins, has so many throws, and passes on no held dice', () => {
  const room = table({ count: 5, throwsPerTurn: 2 });
  expect(at(room, 'throw', 2).code).toBe('not-your-turn');
  at(room, 'throw', 1);
  expect(at(room, 'hold', 2, { dice: [0], on: true }).code).toBe('not-your-turn');
  at(room, 'throw', 1, { hold: [0, 1] });
  expect(at(room, 'throw', 1).code).toBe('no-throws-left');
  expect(at(room, 'pass', 1, { n: 1 }).code).toBe('stale');
  at(room, 'pass', 1);
  expect(room.state).toMatchObject({ turn: 2, held: [], turnThrows: 0 });
  expect(at(room, 'pass', 1).code).toBe('not-your-turn');
  expect(at(room, 'throw', 2, { hold: [0] }).code).toBe('bad-hold');
});

test('holding every die throws them all afresh', () => {
  const room = table({ seed: 22740251 });
  at(room, 'throw', 1);
  expect(at(room, 'throw', 1, { hold: [0, 1, 2, 3] }).events).toEqual([
    { type: 'thrown', seat: 1, faces: [6, 4, 2, 3], held: [] },
  ]);
  expect(audit(room.commits).fault).toBeNull();
});

test('one die needs turns', () => {
  const room = table();
  expect(at(room, 'throw', 1, { count: 1 }).events[0].faces).toHaveLength(1);
  room.must(HOST, { type: 'configure', turns: false });
  expect(room.state).toMatchObject({ count: 2, turn: null });
  expect(at(room, 'throw', 1, { count: 1 }).code).toBe('bad-message');
});

test('a host passes for anyone, and a player for someone who has stalled', () => {
  const room = table();
  expect(at(room, 'pass', 1, {}, HOST).ok).toBe(true);
  room.now += STALLED_MS - 1;
  expect(at(room, 'pass', 2, {}, holder(3)).code).toBe('not-your-seat');
  room.now += 1;
  expect(at(room, 'pass', 2, {}, 'stranger').code).toBe('not-your-seat');
  expect(at(room, 'pass', 2, {}, holder(3)).ok).toBe(true);
});

test('a leaver’s turn goes to the next, and a hand-back keeps it', () => {
  const room = table();
  at(room, 'pass', 1);
  at(room, 'throw', 2);
  room.must(holder(2), { type: 'leave', seat: 2 });
  expect(room.state).toMatchObject({ turn: 3, turnThrows: 0 });
  at(room, 'throw', 3);
  room.must(HOST, { type: 'hand-back', seat: 2, to: 3 });
  expect(room.state).toMatchObject({ turn: 2, turnThrows: 1 });
});
