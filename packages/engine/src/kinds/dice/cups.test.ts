import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { fairTape } from '../../fairness/room-dice.ts';
import { HOST, holder, TestRoom } from '../../testing/room.ts';
import { youOf } from '../registry.ts';

const table = (options) => new TestRoom({ kind: 'dice', ...options }).seat(2);
const shake = (room, seat, count = 5) => room.send(holder(seat), { type: 'shake', seat, count });
const seenBy = (room, actor) => youOf(room.room, actor).cups;

test('only the holder sees under a cup, until anyone lifts them all', () => {
  const room = table();
  expect(shake(room, 1).events).toEqual([{ type: 'shaken', seat: 1, count: 5 }]);
  shake(room, 2, 1);
  const [first, second] = [1, 2].map((seat) => seenBy(room, holder(seat)));
  expect([first, second].map(Object.keys)).toEqual([['1'], ['2']]);
  expect([seenBy(room, HOST), seenBy(room, null)]).toEqual([undefined, undefined]);
  expect(room.send(HOST, { type: 'reveal' }).code).toBe('cups-down');
  const cups = { ...first, ...second };
  expect(room.must(holder(2), { type: 'lift' })).toEqual([{ type: 'lifted', cups }]);
  expect(seenBy(room, holder(1))).toBeUndefined();
  expect(room.send(holder(1), { type: 'lift' }).code).toBe('stale');
});

test('nothing public depends on the hidden faces', () => {
  const [one, other] = ['a', 'b'].map((root) => table({ root }));
  for (const room of [one, other]) shake(room, 1, 9);
  const shown = ({ commits, state }) =>
    JSON.stringify([commits, state]).replaceAll(state.commitment, '');
  expect(seenBy(one, holder(1))).not.toEqual(seenBy(other, holder(1)));
  expect(shown(one)).toBe(shown(other));
});

test('cups have faces of their own, which no throw shows and no later shake repeats', () => {
  const room = table();
  const faces = [1, 2, 3].flatMap((round) => {
    shake(room, 1, 9);
    room.must(holder(1), { type: 'throw', seat: 1, n: round - 1 });
    const seen = seenBy(room, holder(1))[1];
    if (round > 1) room.must(HOST, { type: 'lift' });
    return seen;
  });
  const [{ secret }] = room.must(HOST, { type: 'reveal' });
  const tape = fairTape({ purpose: 'cup', secret, nonces: room.state.nonces, game: 1, seat: 1 });
  expect(faces).toEqual(faces.map((_, n) => tape.at(n)));
  expect(room.eventsOf('lifted')[0].replaced).toEqual({ 1: [faces.slice(0, 9)] });
  expect(audit(room.commits)).toMatchObject({ fault: null, games: [{ checked: true }] });
});

test('a cup goes with a seat only by its shaker’s own link', () => {
  const room = table();
  for (const seat of [1, 2]) shake(room, seat);
  const own = seenBy(room, holder(1));
  room.must(holder(1), { type: 'offer', seat: 1, code: 'own' });
  room.must('new phone', { type: 'claim', code: 'own' });
  expect([seenBy(room, 'new phone'), seenBy(room, holder(1))]).toEqual([own, undefined]);

  room.must(HOST, { type: 'offer', seat: 1, code: 'taken' });
  room.must(HOST, { type: 'claim', code: 'taken' });
  room.must(HOST, { type: 'offer', seat: 1, code: 'again' });
  room.must('spy', { type: 'claim', code: 'again' });
  room.must(HOST, { type: 'hand-back', seat: 2, to: 1 });
  expect([seenBy(room, HOST), seenBy(room, 'spy')]).toEqual([undefined, undefined]);
});

test('the cup of someone who has gone still keeps the secret in', () => {
  const room = table();
  shake(room, 1);
  room.must(HOST, { type: 'remove', seat: 1 });
  expect(room.send(HOST, { type: 'reveal' }).code).toBe('cups-down');
  expect(room.must(HOST, { type: 'lift' })[0].cups[1]).toHaveLength(5);
});

test('someone who is handed back their seat has one cup at the lift', () => {
  const room = table();
  for (const seat of [1, 2]) shake(room, seat);
  const spare = seenBy(room, holder(2))[2];
  room.must(HOST, { type: 'hand-back', seat: 1, to: 2 });
  room.must(holder(2), { type: 'shake', seat: 1, count: 5 });
  const cups = seenBy(room, holder(2));
  const [lifted] = room.must(HOST, { type: 'lift' });
  expect([lifted.cups, lifted.replaced[2]]).toEqual([cups, [spare]]);
  room.must(HOST, { type: 'reveal' });
  expect(audit(room.commits).fault).toBeNull();
});

test('a seed refuses cups', () => {
  const room = table({ seed: 1 });
  const codes = [shake(room, 1), room.send(HOST, { type: 'configure', cups: true })];
  expect(codes).toMatchObject([{ code: 'seeded-cups' }, { code: 'seeded-cups' }]);
});

test('the audit finds a lifted face that the dice or the holder did not give', () => {
  const room = table();
  shake(room, 1, 1);
  const [face] = seenBy(room, holder(1))[1];
  room.must(HOST, { type: 'lift' });
  room.must(HOST, { type: 'reveal' });
  const other = (face % 6) + 1;
  const faultWith = (faces) =>
    audit(room.commits, {
      commitment: room.events[0].commitment,
      nonces: [],
      commits: [],
      cups: [{ lift: 0, seat: 1, shake: 0, faces }],
      showing: { seq: room.commits.length, state: room.state },
    }).fault;
  expect([faultWith([face]), faultWith([other])?.code]).toEqual([null, 'rewritten']);
  const forged = structuredClone(room.commits);
  forged.at(-2).events[0].cups[1] = [other];
  expect(audit(forged).fault.code).toBe('face');
});
