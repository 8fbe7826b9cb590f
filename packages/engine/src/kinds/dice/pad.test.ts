import { expect, test } from 'vitest';
import { HOST, holder, TestRoom } from '../../testing/room.ts';
import { MAX_PAD_ROWS, padCsv, padTotal } from './pad.ts';

const table = (options) => new TestRoom({ kind: 'dice', ...options }).seat(2);
const write = (room, seat, row, points) =>
  room.send(holder(1), { type: 'write', seat, row, points });

test('any player writes for any seat, in a row that is made if need be', () => {
  const room = table();
  write(room, 2, 1, -5);
  write(room, 1, 1, 7);
  write(room, 1, 1, null);
  expect(room.state.pad).toEqual({
    rows: [
      { label: '', points: {} },
      { label: '', points: { 2: -5 } },
    ],
  });
  expect(write(room, 9, 0, 1).code).toBe('no-seat');
  const stranger = room.send('stranger', { type: 'write', seat: 1, row: 0, points: 1 });
  expect(stranger.code).toBe('not-a-player');
});

test('an undo puts back what was there, once, and never rubs out something newer', () => {
  const room = table();
  const undo = (entry) => room.send(holder(2), { type: 'undo-write', entry });
  for (const points of [10, 20]) write(room, 1, 0, points);
  expect(undo(0).code).toBe('written-over');
  undo(1);
  expect([undo(1).code, padTotal(room.state, 1)]).toEqual(['stale', 10]);
});

test('a cleared sheet keeps its rows’ names, and can be brought back', () => {
  const room = table({ pad: 'five-dice' });
  room.must(holder(1), { type: 'name-row', label: 'Bonus' });
  write(room, 1, 13, 35);
  room.must(holder(1), { type: 'clear-pad', sheet: 0 });
  expect([room.state.pad.rows.length, padTotal(room.state, 1)]).toEqual([14, 0]);
  expect(room.send(holder(2), { type: 'swap-pad', sheet: 0 }).code).toBe('stale');
  room.must(holder(2), { type: 'swap-pad', sheet: 1 });
  expect(padTotal(room.state, 1)).toBe(35);
});

test.each([
  ['plain', 'five-dice', 13],
  ['five-dice', 'plain', 1],
])('after a %s sheet is brought back, a new one is %s again', (before, pad, rows) => {
  const room = table({ pad: before });
  write(room, 1, 2, 35);
  room.must(HOST, { type: 'configure', pad });
  for (const type of ['swap-pad', 'clear-pad']) room.must(holder(1), { type });
  expect(room.state.pad.rows).toHaveLength(rows);
});

test('a five-dice sheet whose rows were all renamed keeps them', () => {
  const room = table({ pad: 'five-dice' });
  const labels = [...'ABCDEFGHIJKLM'];
  for (const [row, label] of labels.entries()) room.must(HOST, { type: 'name-row', row, label });
  write(room, 1, 0, 1);
  room.must(HOST, { type: 'clear-pad' });
  expect(room.state.pad.rows.map(({ label }) => label)).toEqual(labels);
});

test('the pad is bounded in rows and in columns', () => {
  const room = table();
  write(room, 1, MAX_PAD_ROWS - 1, 1);
  expect(room.send(holder(1), { type: 'name-row', label: 'More' }).code).toBe('pad-full');
  const codes = Array.from({ length: 36 }, () => {
    const seat = room.seat(1).state.joins;
    room.must(HOST, { type: 'leave', seat });
    return write(room, seat, 0, 1).code;
  });
  expect(codes).toEqual([...Array(35).fill(undefined), 'pad-full']);
});

test('the CSV keeps a leaver’s column, and text as text', () => {
  const room = table();
  room.must(holder(1), { type: 'name-row', label: '=1+1' });
  write(room, 1, 0, -3);
  write(room, 2, 1, 8);
  room.must(holder(2), { type: 'leave', seat: 2 });
  expect(padCsv(room.state)).toBe(
    "\ufeffRow,Player 1,Player 2\r\n'=1+1,-3,\r\n2,,8\r\nTotal,-3,8\r\n",
  );
});
