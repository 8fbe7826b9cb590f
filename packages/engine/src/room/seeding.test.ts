import { expect, test } from 'vitest';
import { audit } from '../audit/audit.ts';
import { HOST, holder, TestRoom } from '../testing/room.ts';

const setSeed = (seed) => ({ type: 'set-seed', seed });

test.each([
  [0, 3, 26],
  [42, 1, 31],
  [999, 2, 33],
])('seed %i, chosen in the lobby, lets player %i win in %i turns', (seed, seat, turns) => {
  const room = new TestRoom({ seed: 7 }).seat(4);
  // A draft that is thrown away may already have drawn from the first seed.
  room.dice.face(room.state, {});
  room.must(HOST, setSeed(seed));
  room.start().playOut();
  expect(room.eventsOf('won')).toEqual([{ type: 'won', seat, turns }]);
  expect(audit(room.commits)).toMatchObject({ fault: null, seed });
});

test('a seed that is taken away leaves the fair dice', () => {
  const [changed, plain] = [new TestRoom({ seed: 7 }).seat(2), new TestRoom().seat(2)];
  changed.must(HOST, setSeed(null));
  expect(changed.start().playOut().eventsOf('rolled')).toEqual(
    plain.start().playOut().eventsOf('rolled'),
  );
  expect(audit(changed.commits)).toMatchObject({ fault: null, seed: null });
});

test('only a host chooses one, and not for a drive, with everyone at once, or after the start', () => {
  const room = new TestRoom().seat(2);
  expect(room.send(holder(1), setSeed(1)).code).toBe('not-host');
  expect(new TestRoom({ kind: 'drive' }).send(HOST, setSeed(1)).code).toBe('wrong-kind');
  expect(new TestRoom({ together: true }).send(HOST, setSeed(1)).code).toBe('settings-clash');
  expect(room.start().send(HOST, setSeed(1)).code).toBe('dice-in-use');
  expect(room.playOut().send(HOST, setSeed(1)).code).toBe('dice-in-use');
});

test('a log whose seed changes after a game fails its check', () => {
  const { commits } = new TestRoom({ seed: 7 }).seat(2).start().playOut();
  const forged = {
    seq: commits.length + 1,
    at: 0,
    ids: [],
    events: [{ type: 'seed-set', seed: null }],
  };
  expect(audit([...commits, forged]).fault).toMatchObject({ code: 'rules', seq: forged.seq });
});

test('a dice table takes one until its first throw or shake, and never with cups', () => {
  const table = (options) => new TestRoom({ kind: 'dice', ...options }).seat(1);
  const [thrown, shaken] = [table(), table()];
  thrown.must(HOST, setSeed(0));
  const [{ faces }] = thrown.must(holder(1), { type: 'throw', seat: 1, n: 0, count: 5 });
  expect(faces).toEqual([2, 5, 4, 2, 6]);
  expect(audit(thrown.commits)).toMatchObject({ fault: null, seed: 0 });
  expect(thrown.send(HOST, setSeed(null)).code).toBe('dice-in-use');
  shaken.must(holder(1), { type: 'shake', seat: 1, count: 5 });
  expect(shaken.send(HOST, setSeed(1)).code).toBe('dice-in-use');
  expect(table({ cups: true }).send(HOST, setSeed(1)).code).toBe('seeded-cups');
});
