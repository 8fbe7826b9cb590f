import {
  evolve,
  GlibcRandom,
  isComplete,
  partFor,
  playerOf,
  RULE_SETS,
  RULES_NAMES,
} from '@beetle/engine';
import { expect, test } from 'vitest';
import { chancesUnder, labelsOf, percentages } from './chances.ts';
import { leadChanges, spread } from './swing.ts';
import { HOST, holder, rollOn, TestRoom } from './testing/rooms.ts';

const sum = (values) => [...values].reduce((total, value) => total + value, 0);
const chancesIn = ({ state: { game } }) => chancesUnder(game)(game);
const bySeat = (...chances) => new Map(chances.map((chance, index) => [index + 1, chance]));
const leave = (room, seat) => room.must(holder(seat), { type: 'leave', seat });

test('four classic players begin on the published chances', () => {
  const chances = chancesIn(new TestRoom().seat(4).start());
  expect([...chances.values()].map((chance) => chance.toFixed(6))).toEqual([
    '0.262644',
    '0.253972',
    '0.245669',
    '0.237715',
  ]);
  expect([...labelsOf(chances).values()]).toEqual(['26%', '25%', '25%', '24%']);
});

test('the edge goes to whoever has the turn, and a leaver is out of the race until they return', () => {
  const room = new TestRoom({ seed: 42 }).seat(3).start();
  room.roll();
  leave(room, 3);
  expect(chancesIn(room)).toEqual(bySeat(expect.closeTo(0.488433, 5), expect.closeTo(0.511567, 5)));
  room.must(holder(3), { type: 'return', seat: 3 });
  expect(chancesIn(room).get(3)).toBeGreaterThan(chancesIn(room).get(1));
});

test('when everyone finishes, the race for first ends with the win', () => {
  const room = rollOn(new TestRoom({ seed: 0, everyoneFinishes: true }).seat(4).start(), 200);
  room.roll();
  expect(room.state.phase).toBe('playing');
  expect([...labelsOf(chancesIn(room)).values()]).toEqual(['0%', '0%', '100%', '0%']);
});

test.each([
  [
    [0.9991, 0.0009],
    ['>99%', '<1%'],
  ],
  [
    [1, 1e-20],
    ['>99%', '<1%'],
  ],
  [
    [0.994, 0.006],
    ['99%', '1%'],
  ],
  [
    [1 / 3, 1 / 3, 1 / 3],
    ['34%', '33%', '33%'],
  ],
  [[1 - 1e-15], ['100%']],
  [[], []],
])('the chances %j read %j', (chances, labels) => {
  expect([...labelsOf(bySeat(...chances)).values()]).toEqual(labels);
});

test.each(RULES_NAMES)('under %s rules, chances add up at every step of any game', (rules) => {
  const chancesAt = chancesUnder({ rules });
  for (let seed = 1; seed <= 12; seed++) {
    const options = { rules, seed, headStart: seed % 2 === 0, everyoneFinishes: seed % 3 === 0 };
    const room = new TestRoom(options).seat(seed).start();
    for (let rolls = 0; room.state.phase === 'playing'; rolls++) {
      if (seed > 3 && rolls === 7) leave(room, 2);
      if (seed > 3 && rolls === 15) room.must(HOST, { type: 'remove', seat: 3 });
      if (seed > 6 && rolls === 30) room.must(holder(2), { type: 'return', seat: 2 });
      const chances = chancesAt(room.state.game);
      expect(sum(chances.values())).toBeCloseTo(1, 10);
      expect(sum(percentages(chances).values())).toBe(100);
      const certain = [...labelsOf(chances).values()].some((label) => /^(0|100)%/.test(label));
      expect(certain).toBe(seed === 1 || room.state.game.winner !== null);
      room.roll();
    }
  }
});

/** Who finishes first when the engine plays on from a state with other dice. */
function playOn(from, die) {
  const rules = RULE_SETS[from.game.rules];
  for (let state = from; ; ) {
    const [seat, face] = [state.game.turn, die.face()];
    const part = partFor(rules, playerOf(state.game, seat).parts, face);
    state = evolve(state, { type: 'rolled', seat, face, part }, 0);
    if (isComplete(rules, playerOf(state.game, seat).parts)) return seat;
  }
}

test.each([
  ['classic', {}, () => {}],
  ['tail', { headStart: true }, (room) => leave(room, room.state.game.turn)],
  ['quick', { everyoneFinishes: true }, (room) => room.must(HOST, { type: 'remove', seat: 1 })],
  ['american', { headStart: true, everyoneFinishes: true }, (room) => leave(room, 4)],
])('mid-game chances under %s rules with %o agree with playing on', (rules, options, upset) => {
  const GAMES = 3000;
  const room = rollOn(new TestRoom({ rules, seed: 7, ...options }).seat(4).start(), 61);
  upset(room);
  expect(room.state.game.winner).toBeNull();
  const die = new GlibcRandom(1);
  const winners = Array.from({ length: GAMES }, () => playOn(room.state, die));
  const chances = chancesIn(room);
  for (const seat of [1, 2, 3, 4]) {
    const chance = chances.get(seat) ?? 0;
    const wins = winners.filter((winner) => winner === seat).length;
    expect(Math.abs(wins - chance * GAMES)).toBeLessThanOrEqual(
      4 * Math.sqrt(GAMES * chance * (1 - chance)),
    );
  }
});

test('a change of favourite is counted, and an empty table is not one', () => {
  expect(leadChanges([bySeat(0.6, 0.4), bySeat(0.3, 0.7), bySeat(0.2, 0.8), bySeat()])).toBe(1);
});

test('labels are moved apart, and stay above the axis', () => {
  expect(spread([0, 2, 99, 100, 100], 10, 100)).toEqual([0, 10, 80, 90, 100]);
});
