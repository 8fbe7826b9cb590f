import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit } from '../audit/audit.ts';
import { applyChange } from '../kinds/decide.ts';
import { completeParts } from '../rules/parts.ts';
import { rulesOf } from '../rules/rules.ts';
import { HOST, holder, TestRoom } from '../testing/room.ts';
import { bestDrawn } from './best-drawn.ts';
import { MAX_BEETLE_INK, MAX_ROOM_INK } from './drawing-commands.ts';
import { talliesIn } from './votes.ts';

const LINE = [{ colour: 0, points: [1, 2, 3, 4] }];
const body = (seat, change = {}) => ({
  type: 'draw',
  seat,
  game: 1,
  part: 'body',
  index: 0,
  strokes: LINE,
  ...change,
});
const vote = (seat, chosen, game = 1) => ({ type: 'vote', seat, game, for: chosen });
const codeOf = (room, seat, command) => room.ask(holder(seat), command).code;

class Steps extends TestRoom {
  step(actor, command) {
    this.must(actor, command);
    return this;
  }
}

/** Three players, each of whom has a body to draw. */
const begun = (options) => new Steps({ headStart: true, ...options }).seat(3).start();

test('a part is drawn by its holder, once won', () => {
  const room = begun();
  expect([
    codeOf(room, 2, body(1)),
    codeOf(room, 1, body(1, { part: 'head' })),
    codeOf(room, 1, body(1, { index: 1 })),
    codeOf(room, 1, body(1, { game: 2 })),
    codeOf(begun({ drawing: false }), 1, body(1)),
    codeOf(room.seat(1), 4, body(4)),
  ]).toEqual(['not-your-seat', 'not-won', 'not-won', 'stale', 'drawing-off', 'not-in-game']);
  room
    .step(holder(1), body(1))
    .playOut()
    .step(holder(1), body(1, { strokes: [] }));
  expect(room.commits.at(-1).events).toEqual([
    { type: 'drew', seat: 1, game: 1, part: 'body', index: 0, blank: true },
  ]);
  expect([room.state.gallery.revisions, audit(room.commits).fault]).toEqual([{ 1: 2 }, null]);
});

test('a beetle’s ink runs out for one game, and a room’s for good', () => {
  const room = begun();
  const spend = (beetle, bytes) => {
    const drawings = [{ game: 1, beetle, part: 'body', index: 0, strokes: 'x'.repeat(bytes) }];
    room.room = applyChange(room.room, { events: [], sealed: [], drawings }, 0);
  };
  spend(1, MAX_BEETLE_INK);
  expect([codeOf(room, 1, body(1)), codeOf(room, 2, body(2))]).toEqual(['out-of-ink', undefined]);
  room.playOut().start();
  expect(codeOf(room, 1, body(1, { game: 2 }))).toBeUndefined();
  room.step(holder(1), body(1, { game: 2 }));
  expect([codeOf(room, 1, body(1)), codeOf(room, 2, body(2))]).toEqual(['out-of-ink', undefined]);
  spend(3, MAX_ROOM_INK);
  expect(codeOf(room, 1, body(1, { game: 2 }))).toBe('out-of-ink');
});

test('a host’s pass lasts only until the drawing changes, and a hiding outlasts that', () => {
  const room = begun().step(holder(1), body(1));
  const judge = (hidden, revision) => ({
    type: 'hide-drawing',
    seat: 1,
    game: 1,
    hidden,
    revision,
  });
  expect([codeOf(room, 2, judge(true)), room.ask(HOST, judge(false, 0)).code]).toEqual([
    'not-host',
    'stale',
  ]);
  expect(room.step(HOST, judge(false, 1)).state.gallery.hidden).toEqual({ '1 1': false });
  expect(room.step(holder(1), body(1)).state.gallery.hidden).toEqual({});
  room.step(HOST, judge(true, 0)).step(holder(1), body(1));
  expect(room.state.gallery.hidden).toEqual({ '1 1': true });
});

test('each seat has one vote, after the game, for someone else’s drawing', () => {
  const room = begun().step(holder(1), body(1)).step(holder(2), body(2));
  expect(codeOf(room, 3, vote(3, 1))).toBe('bad-vote');
  room.step(HOST, { type: 'end' });
  expect(
    [vote(1, 1), vote(1, 3), vote(1, 9), vote(2, 1)].map((each) => codeOf(room, 1, each)),
  ).toEqual(['bad-vote', 'bad-vote', 'bad-vote', 'not-your-seat']);
  room.step(holder(3), vote(3, 2)).step(holder(3), vote(3, 1)).step(holder(2), vote(2, 1));
  room.step(holder(1), vote(1, 2));
  expect(talliesIn(room.state)).toEqual([
    { game: 1, beetle: 1, votes: 2 },
    { game: 1, beetle: 2, votes: 1 },
  ]);
  room.step(HOST, { type: 'remove', seat: 3 });
  room.step(HOST, { type: 'hide-drawing', seat: 2, game: 1, hidden: true });
  expect(talliesIn(room.state)).toEqual([{ game: 1, beetle: 1, votes: 1 }]);
});

test('the award adds up every game, follows a hand-back, and shows the best-liked beetle', () => {
  const room = begun().step(holder(1), body(1)).step(HOST, { type: 'end' });
  expect(bestDrawn(room.state)).toEqual([]);
  room.step(holder(2), vote(2, 1)).seat(1).start();
  for (const seat of [2, 4]) room.step(holder(seat), body(seat, { game: 2 }));
  room.step(HOST, { type: 'end' });
  for (const [seat, chosen] of [
    [1, 2],
    [4, 2],
    [2, 4],
    [3, 4],
  ])
    room.step(holder(seat), vote(seat, chosen, 2));
  expect(bestDrawn(room.start().state).map(({ seat }) => seat)).toEqual([2, 4]);
  room.step(HOST, { type: 'hand-back', seat: 1, to: 4 });
  expect(bestDrawn(room.state)).toEqual([{ seat: 1, votes: 3, game: 2, beetle: 4, most: 2 }]);
});

test('once a game is over, any part that its own rules had can be drawn, and no score changes', () => {
  const room = begun().step(HOST, { type: 'end' });
  const leg = (index, game = 1) => body(1, { part: 'leg', index, game });
  const legs = completeParts(rulesOf(room.state.game)).leg;
  room.step(holder(1), leg(legs - 1));
  room.step(HOST, { type: 'configure', rules: 'quick' }).seat(1).start().playOut();
  expect(completeParts(rulesOf(room.state.game)).leg).toBeLessThan(legs);
  const { gallery, ...rest } = room.start().state;
  expect([
    codeOf(room, 1, leg(legs)),
    codeOf(room, 1, leg(legs - 1, 2)),
    codeOf(room, 1, leg(0, 3)),
    codeOf(room, 1, leg(0, 0)),
    codeOf(room, 4, body(4)),
    codeOf(room, 1, body(1, { beetle: 2 })),
  ]).toEqual(['not-won', 'not-won', 'not-won', 'stale', 'not-in-game', 'not-in-game']);
  room.step(holder(1), leg(legs - 1)).step(holder(4), body(4, { game: 2 }));
  const drawnIn = { 1: [1], 2: [4] };
  expect(room.state).toEqual({
    ...rest,
    gallery: { ...gallery, drawnIn, retouches: { 1: 1, 4: 1 } },
  });
  expect(audit(room.commits).fault).toBeNull();
});

test('a pass of an earlier game’s drawing is for the one that the host saw', () => {
  const room = begun().step(holder(1), body(1)).step(HOST, { type: 'end' }).start();
  const pass = (revision) => ({ type: 'hide-drawing', seat: 1, game: 1, hidden: false, revision });
  expect(room.step(HOST, pass(1)).step(holder(1), body(1)).state.gallery.hidden).toEqual({});
  expect([room.ask(HOST, pass(1)).code, room.ask(HOST, pass(2)).ok]).toEqual(['stale', true]);
});

test('whoever played a beetle may draw on it, and nobody else, through hand-backs and their undoing', () => {
  const seat = fc.integer({ min: 1, max: 5 });
  const change = fc.oneof(
    fc.constantFrom({ type: 'start' }, { type: 'end' }),
    fc.constantFrom({ type: 'start' }, { type: 'end' }),
    fc.record({ type: fc.constant('hand-back'), seat, to: seat }),
    fc.record({ type: fc.constantFrom('restore', 'restore', 'leave', 'return'), seat }),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 20, maxLength: 40 }), (changes) => {
      const room = new Steps({ headStart: true }).seat(5);
      const holderOf = (id) => room.room.vault.holders[id];
      const beetles = [];
      for (const command of changes) {
        if (!room.send(HOST, command).ok) continue;
        if (command.type !== 'start') continue;
        const { number: game, players } = room.state.game;
        for (const { seat } of players) beetles.push({ game, beetle: seat, by: holderOf(seat) });
      }
      while (room.state.removed.length > 0) {
        room.must(HOST, { type: 'restore', seat: room.state.removed.at(-1).id });
      }
      for (const { game, beetle, by } of beetles) {
        const allowed = [1, 2, 3, 4, 5].filter(
          (id) => room.ask(holderOf(id), body(id, { game, beetle })).ok,
        );
        expect(allowed.map(holderOf)).toEqual([by]);
      }
    }),
  );
});

test('while a hand-back stands, its seat draws on the beetles of both', () => {
  const room = begun().step(HOST, { type: 'end' }).seat(1).start().step(HOST, { type: 'end' });
  room.start().step(HOST, { type: 'hand-back', seat: 1, to: 4 });
  const drawn = [body(1), body(1, { game: 2 }), body(1, { game: 2, beetle: 1 })].map((command) => {
    const [{ seat, beetle = seat }] = room.step(holder(4), command).commits.at(-1).events;
    return beetle;
  });
  expect([drawn, codeOf(room, 1, body(4, { game: 2 }))]).toEqual([[1, 4, 1], 'not-in-game']);
});

test('what is kept of who played does not grow from game to game', () => {
  const room = begun();
  const { lineups } = room.state;
  for (let game = 0; game < 20; game++) room.step(HOST, { type: 'end' }).start();
  expect(room.state.lineups).toEqual(lineups);
});
