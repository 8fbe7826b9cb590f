import { describe, expect, test } from 'vitest';
import { digestOf } from '../fairness/hash.ts';
import { applyChange } from '../kinds/decide.ts';
import { TestDrive } from '../testing/drive.ts';
import { HOST, holder, TestRoom } from '../testing/room.ts';
import { MAX_LEFT } from './removal.ts';
import { holdingsOf } from './vault.ts';

const [STAND_IN, OTHER, GUEST] = [holder(2), holder(3), holder(4)];
const TAKE_OVER = { type: 'take-over' };
const claim = (code) => ({ type: 'claim', code });

function roleOf({ room }, who) {
  const { host, standIn } = holdingsOf(room.state, room.vault, who);
  return standIn ? host && 'stand-in' : host ? 'host' : 'guest';
}

/** The host has seat 1, and is away. */
function deserted(kind = 'table') {
  const room = new TestRoom({ kind });
  room.must(HOST, { type: 'join', name: 'Host' });
  return Object.assign(room.seat(4), { hostAbsent: true });
}

/** Seats 2 and 3 have taken over, and 4 and 5 are guests. */
function takenOver(kind?) {
  const room = deserted(kind);
  for (const who of [STAND_IN, OTHER]) room.must(who, TAKE_OVER);
  return room;
}

const takingAway = (seat) => [
  { type: 'remove', seat },
  { type: 'offer', seat, code: 'c' },
  { type: 'hand-back', seat, to: 5 },
  { type: 'hand-back', seat: 5, to: seat },
];

describe.each(['table', 'drive', 'dice'])('a stand-in at a %s', (kind) => {
  test.each([
    { type: 'pass-host', seat: 2 },
    { type: 'sole-host' },
    { type: 'offer', host: true, code: 'c' },
    { type: 'offer', seat: 2, host: true, code: 'c' },
    ...takingAway(1),
    ...takingAway(3),
  ])('is refused %j, which the host is not', (command) => {
    const room = takenOver(kind);
    expect([room.ask(STAND_IN, command).code, room.ask(HOST, command).ok]).toEqual([
      'not-host',
      true,
    ]);
  });

  test('can mark the host as left, but the seat is still the host’s', () => {
    const room = takenOver(kind);
    room.must(STAND_IN, { type: 'leave', seat: 1 });
    for (const command of takingAway(1)) expect(room.ask(STAND_IN, command).code).toBe('not-host');
  });

  test.each([{ type: 'lock', locked: true }, ...takingAway(4), ...takingAway(2)])(
    'may send %j',
    (command) => expect(takenOver(kind).ask(STAND_IN, command).ok).toBe(true),
  );
});

test.each([
  [4, 1],
  [1, 4],
])('a stand-in cannot undo a hand-back of seat %i to %i, one being the host’s', (seat, to) => {
  const room = takenOver();
  room.must(HOST, { type: 'remove', seat: 5 });
  room.must(HOST, { type: 'hand-back', seat, to });
  expect(room.ask(STAND_IN, { type: 'restore', seat: to }).code).toBe('not-host');
  expect(holdingsOf(room.state, room.room.vault, STAND_IN).restorable).toMatchObject([{ id: 5 }]);
  room.must(STAND_IN, { type: 'restore', seat: 5 });
  room.must(HOST, { type: 'restore', seat: to });
});

test('a stand-in can put a host on paper, but only a guest’s name back on the list', () => {
  const room = takenOver('drive');
  const release = (seat) => ({ type: 'set-paper', seat, paper: true, release: true });
  room.must(STAND_IN, { type: 'set-paper', seat: 1, paper: true });
  expect(room.ask(STAND_IN, { type: 'take-name', seat: 1 }).code).toBe('name-taken');
  for (const seat of [1, 3]) expect(room.ask(STAND_IN, release(seat)).code).toBe('not-host');
  room.must(STAND_IN, release(4));
});

test('a stand-in’s offer of a guest’s seat is no good once that guest is a host', () => {
  const room = takenOver();
  room.must(STAND_IN, { type: 'offer', seat: 4, code: 'early' });
  expect(room.ask('tablet', claim('early')).ok).toBe(true);
  room.must(HOST, { type: 'offer', host: true, code: 'role' });
  room.must(GUEST, claim('role'));
  expect(room.ask('tablet', claim('early')).code).toBe('bad-claim');
});

test('a host’s seat is not among the leavers that are forgotten', () => {
  const room = takenOver();
  room.must(STAND_IN, { type: 'leave', seat: 1 });
  for (let count = 0; count < MAX_LEFT; count++) {
    room.seat(1).must(STAND_IN, { type: 'leave', seat: room.state.joins });
  }
  expect(room.eventsOf('removed')).toEqual([{ type: 'removed', seat: 6, lapsed: true }]);
});

test('taking over again, or as a host, changes nobody’s standing', () => {
  const room = takenOver();
  for (const who of [STAND_IN, HOST]) room.must(who, TAKE_OVER);
  expect([roleOf(room, HOST), roleOf(room, STAND_IN)]).toEqual(['host', 'stand-in']);
});

test('a host’s link outlasts a take-over, and makes a stand-in a full host once', () => {
  const room = deserted();
  room.must(HOST, { type: 'offer', host: true, code: 'role' });
  for (const who of [STAND_IN, OTHER]) room.must(who, TAKE_OVER);
  room.must(STAND_IN, claim('role'));
  expect(room.send(OTHER, claim('role')).code).toBe('bad-claim');
  expect([roleOf(room, STAND_IN), roleOf(room, OTHER)]).toEqual(['host', 'stand-in']);
});

test.each([
  [{ type: 'pass-host', seat: 2 }, ['guest', 'host', 'guest']],
  [{ type: 'sole-host' }, ['host', 'guest', 'guest']],
  [{ type: 'remove', seat: 2 }, ['host', 'guest', 'stand-in']],
])('the host’s %j settles who stands in', (command, roles) => {
  const room = takenOver();
  room.must(HOST, command);
  expect([HOST, STAND_IN, OTHER].map((who) => roleOf(room, who))).toEqual(roles);
});

describe('in the log of an earlier release', () => {
  const hosts = (...holders) => ({ type: 'hosts', holders });
  const changed = (seat) => ({ type: 'host-changed', seat });
  const SHARED = { type: 'handed-over', seat: null, host: true };
  const TOOK_OVER = { events: [changed(2)], sealed: [hosts(HOST, STAND_IN)] };
  const offered = (by) => ({
    events: [{ type: 'offered', seat: null, host: true }],
    sealed: [
      { type: 'claim', claim: { digest: digestOf('old'), by, seat: null, host: true, until: 9e9 } },
    ],
  });

  function after(...entries) {
    const room = deserted();
    for (const entry of entries) room.room = applyChange(room.room, entry, room.now);
    return room;
  }

  const shared = { events: [SHARED], sealed: [hosts(HOST, STAND_IN, OTHER)] };
  test.each([
    ['a take-over', [TOOK_OVER], ['host', 'stand-in', 'guest']],
    ['a host’s link', [TOOK_OVER, offered(HOST), shared], ['host', 'stand-in', 'host']],
    ['a stand-in’s link', [TOOK_OVER, offered(STAND_IN), shared], ['host', 'stand-in', 'stand-in']],
    [
      'a link and a take-over in one entry',
      [
        offered(HOST),
        {
          events: [SHARED, changed(2)],
          sealed: [hosts(HOST, OTHER), hosts(HOST, OTHER, STAND_IN)],
        },
      ],
      ['host', 'stand-in', 'host'],
    ],
    ['a pass', [{ events: [changed(2)], sealed: [hosts(STAND_IN)] }], ['guest', 'host', 'guest']],
    [
      'the removal of the host',
      [TOOK_OVER, { events: [{ type: 'removed', seat: 1 }], sealed: [hosts(STAND_IN)] }],
      ['guest', 'host', 'guest'],
    ],
  ])('%s is read for who stands in', (_, entries, roles) => {
    const room = after(...entries);
    expect([HOST, STAND_IN, OTHER].map((who) => roleOf(room, who))).toEqual(roles);
  });

  test('a stand-in’s offer of the role cannot be taken up', () => {
    expect(after(TOOK_OVER, offered(STAND_IN)).ask(STAND_IN, claim('old')).code).toBe('bad-claim');
  });
});

test('a finished drive can be taken over for its prizes, but not on another day', () => {
  const drive = new TestDrive({ games: 1 }).seat(4);
  drive.must(HOST, { type: 'start' });
  Object.assign(drive.playOut(), { hostAbsent: true });
  drive.now += 3_600_000;
  drive.must(STAND_IN, TAKE_OVER);
  drive.now += 24 * 3_600_000;
  expect(drive.send(OTHER, TAKE_OVER)).toMatchObject({ ok: false, code: 'not-host' });
});
