import { applyCommit, createRoom } from '@beetle/engine';
import { expect, test } from 'vitest';
import { advance } from './replica.ts';

const { events } = createRoom({ kind: 'table' }, 'host', 'root');
const opened = { seq: 1, state: applyCommit(null, { at: 0, events }) };
const joining = (seq) => ({
  seq,
  at: 0,
  ids: [],
  events: [{ type: 'joined', seat: seq - 1, name: `P${seq}` }],
});

test('a commit that is already held is not applied again', () => {
  const { replica, applied, gap } = advance(opened, [joining(2), joining(2), joining(3)]);
  expect(replica.state.seats.map(({ name }) => name)).toEqual(['P2', 'P3']);
  expect([replica.seq, applied.length, gap]).toEqual([3, 2, false]);
});

test('nothing beyond a gap is applied', () => {
  const { replica, gap } = advance(opened, [joining(2), joining(4)]);
  expect([replica.seq, replica.state.seats.length, gap]).toEqual([2, 1, true]);
});
