import { expect, test } from 'vitest';
import { audit } from '../../audit/audit.ts';
import { termsOfGame } from '../../play/lineups.ts';
import { CLOCK } from '../../room/decision.ts';
import { HOST, holder, TestRoom } from '../../testing/room.ts';
import { tableKind } from './kind.ts';
import { stageOf } from './show.ts';

const STROKES = [{ colour: 0, points: [1, 2, 3, 4] }];

/** Three who have played a game out. With this seed Player 1 wins. */
class Table extends TestRoom {
  /** By seat, when it went. Undefined for one that has not been seen since the room filled. */
  away = new Map();

  constructor(...artists) {
    super({ seed: 42 });
    this.seat(3).start().playOut();
    for (const seat of artists) this.by(seat, 'draw', { part: 'body', index: 0, strokes: STROKES });
  }

  by(seat, type, fields = {}) {
    return this.must(holder(seat), { type, seat, ...(type !== 'ready' && { game: 1 }), ...fields });
  }

  get timers() {
    const isOnline = (seat) => !this.away.has(seat);
    const attendance = { awakeSince: 1_000_000, isOnline, leftAt: (seat) => this.away.get(seat) };
    return tableKind.timers(this.state, attendance);
  }

  /** How long until the clock sends a command, if it owes one. */
  wait(type) {
    const timer = this.timers.find(({ command }) => command.type === type);
    return timer && Math.max(0, timer.at - this.now);
  }

  /** Lets the show take its next step, and says how long that took and what it was. */
  tick() {
    const waited = this.wait('advance');
    this.now += waited;
    const [{ stage, beetle }] = this.must(CLOCK, this.timers.at(-1).command);
    return [waited, beetle ?? stage];
  }
}

test('where nobody drew there is no show, until somebody does', () => {
  const room = new Table();
  expect([stageOf(room.state), room.timers]).toEqual([null, []]);
  expect(room.ask(HOST, { type: 'advance', game: 1, step: 0 }).code).toBe('stale');
  room.by(2, 'name-drawing', { name: 'Spot' });
  expect(stageOf(room.state)).toBe('finishing');
  room.must(HOST, { type: 'hide-drawing', seat: 2, game: 1, hidden: true });
  expect([stageOf(room.state), room.timers]).toEqual([null, []]);
});

test('the show waits for everyone, reveals the winner last, and changes no result', () => {
  const room = new Table(1, 2, 3);
  const { game, wins } = room.state;
  for (const seat of [1, 2]) room.by(seat, 'finish-drawing', { on: true });
  expect(room.wait('advance')).toBe(60_000);
  room.by(3, 'ready', { on: true });
  const reveal = [room.tick(), room.tick(), room.tick(), room.tick()];
  expect(reveal.map(([waited]) => waited)).toEqual([5000, 7000, 7000, 7000]);
  expect(reveal.slice(2).map(([, what]) => what)).toEqual([game.winner.seat, 'vote']);
  room.by(1, 'vote', { for: 2 });
  expect(room.wait('advance')).toBe(60_000);
  room.by(2, 'vote', { for: 3 });
  expect(room.tick()).toEqual([1000, 'picture']);
  expect(room.timers).toEqual([]);
  expect(room.state).toMatchObject({ game, wins });
  expect(audit(room.commits).fault).toBeNull();
});

test('each stroke puts off the end of the finishing, which otherwise needs nobody', () => {
  const room = new Table(1);
  room.now += 50_000;
  room.by(2, 'draw', { part: 'leg', index: 5, strokes: STROKES });
  expect(room.tick()).toEqual([60_000, expect.any(Number)]);
});

test('a host skips ahead once for each press, and a drawing that is hidden leaves the stage', () => {
  const room = new Table(1, 2, 3);
  const step = { type: 'advance', game: 1, step: 0 };
  expect(room.ask(holder(1), step).code).toBe('not-host');
  const [{ beetle }] = room.must(HOST, step);
  expect(room.ask(HOST, step).code).toBe('stale');
  room.must(HOST, { type: 'hide-drawing', seat: beetle, game: 1, hidden: true });
  expect(room.wait('advance')).toBe(0);
  expect(room.must(HOST, { ...step, step: 1, skip: true })).toMatchObject([{ stage: 'vote' }]);
});

test.each([0, 1, 2, 3, 4])('after %i steps, any player’s vote and start are taken', (steps) => {
  const room = new Table(1, 2);
  for (let step = 0; step < steps; step++) room.tick();
  room.by(3, 'vote', { for: 1 });
  room.must(holder(3), { type: 'start' });
  expect(room.state.ballot.tallies).toEqual({ 1: { 1: 1 } });
});

test('the next game waits for those who are here, and briefly for those who have just gone', () => {
  const room = new Table();
  room.must(HOST, { type: 'add-computers', names: ['Cogs'] });
  for (const seat of [1, 2]) room.by(seat, 'ready', { on: true });
  expect(room.wait('start')).toBeUndefined();
  room.away.set(3, room.now);
  expect(room.wait('start')).toBe(3000);
  room.away.set(3, undefined);
  expect(room.wait('start')).toBe(8000);
  room.by(3, 'leave');
  expect(room.wait('start')).toBe(0);
  room.by(2, 'ready', { on: false });
  expect(room.wait('start')).toBeUndefined();
  room.away.set(1, 0).set(2, 0);
  expect(room.wait('start')).toBeUndefined();
});

test('ready is for one’s own seat, between games, and is used up', () => {
  const room = new Table();
  const ready = { type: 'ready', seat: 1, on: true };
  expect(new TestRoom().seat(1).ask(holder(1), ready).code).toBe('not-playing');
  expect(room.ask(holder(2), ready).code).toBe('not-your-seat');
  room.must(holder(1), ready);
  expect(room.start().ask(holder(1), ready).code).toBe('already-playing');
  expect(room.playOut().state.ending.ready).toEqual([]);
  expect(room.ask(holder(1), { ...ready, game: 2 }).code).toBe('stale');
});

test('a twist lasts for one game, and each game’s terms are remembered', () => {
  const room = new Table();
  room.must(HOST, { type: 'configure', prompt: 'space', freehand: true, rules: 'quick' });
  expect(room.start().state.game).toMatchObject({ prompt: 'space', freehand: true });
  room.playOut().start();
  expect([1, 2, 3].map((game) => termsOfGame(room.state.lineups, game))).toEqual([
    { rules: 'classic' },
    { rules: 'quick', prompt: 'space', freehand: true },
    { rules: 'quick' },
  ]);
  expect(audit(room.commits).fault).toBeNull();
});

test.each([
  [' ', 'name-blank'],
  ['a\nb', 'name-control'],
  ['x'.repeat(25), 'name-too-long'],
])('a drawing cannot be called %j', (name, code) => {
  const command = { type: 'name-drawing', seat: 1, game: 1, name };
  expect(new Table().ask(holder(1), command).code).toBe(code);
});
