import { expect, test } from 'vitest';
import { audit } from '../audit/audit.ts';
import { CLOCK } from '../room/decision.ts';
import { HOST, holder, TestRoom } from '../testing/room.ts';
import { due } from './deadline.ts';
import { artistsIn, DRAWING_GRACE_MS } from './pads.ts';
import { talliesIn } from './votes.ts';

const TIMER = 10_000;
const begun = (options) =>
  new TestRoom({ headStart: true, timer: TIMER, ...options }).seat(2).start();
const pad = (room, seat, on) => room.send(holder(seat), { type: 'at-pad', seat, on });
const deadline = (room) => due(room.state, 0)[0].at;

test('a turn waits for its own player’s drawing, but not for ever', () => {
  const room = begun();
  const usual = deadline(room);
  pad(room, 2, true);
  expect([artistsIn(room.state), deadline(room)]).toEqual([[2], usual]);
  pad(room, 1, true);
  expect(deadline(room)).toBe(usual + DRAWING_GRACE_MS);
  room.now += 20_000;
  pad(room, 1, false);
  expect([artistsIn(room.state), deadline(room)]).toEqual([[2], room.now + TIMER]);
  expect(audit(room.commits).fault).toBeNull();
});

test('a missed turn puts away the pad of someone who has gone', () => {
  const room = begun();
  pad(room, 1, true);
  const [{ at, ...turn }] = due(room.state, 0);
  room.now = at;
  room.must(CLOCK, { type: 'roll-for', ...turn });
  expect(artistsIn(room.state)).toEqual([]);
});

test('only its holder opens a seat’s pad, and only with drawing on', () => {
  expect([
    begun().ask(holder(2), { type: 'at-pad', seat: 1, on: true }).code,
    pad(begun({ drawing: false }), 1, true).code,
    pad(new TestRoom().seat(1), 1, true).code,
  ]).toEqual(['not-your-seat', 'drawing-off', 'not-playing']);
});

test('a drawing that is rubbed right out has no votes, and can get none', () => {
  const room = begun();
  const draw = (part, strokes) =>
    room.must(holder(1), { type: 'draw', seat: 1, game: 1, part, index: 0, strokes });
  const vote = () => room.send(holder(2), { type: 'vote', seat: 2, game: 1, for: 1 }).code;
  room.must(HOST, { type: 'end' });
  for (const part of ['body', 'head']) draw(part, [{ colour: 0, points: [1, 2] }]);
  draw('body', []);
  expect([vote(), talliesIn(room.state).length]).toEqual([undefined, 1]);
  draw('head', []);
  expect([vote(), talliesIn(room.state).length]).toEqual(['bad-vote', 0]);
});
