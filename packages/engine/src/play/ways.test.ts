import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { audit } from '../audit/audit.ts';
import { RULE_SETS, rowsOf } from '../rules/rules.ts';
import { anyRules, HEAD_FIRST, HOST, holder, TestDrive, TestRoom } from '../testing/index.ts';
import { due } from './deadline.ts';
import { isWhole } from './turns.ts';

const logOf = (room) => JSON.parse(JSON.stringify(room.commits));
const placesIn = (room) => room.events.filter(({ type }) => type === 'won' || type === 'placed');
const terms = { rules: anyRules, root: fc.string(), headStart: fc.boolean() };
const rollAs = (room, seat) => room.send(holder(seat), room.nextRoll(seat));

/** Rolls from the last seat to the first, so that later seats finish before earlier ones have rolled. */
function rollBackwards(room, isDone = () => false) {
  while (room.state.phase === 'playing' && !isDone()) rollAs(room, room.state.game.waiting.at(-1));
  return room;
}

test('any game at a table ends with a whole beetle, and verifies', () => {
  const way = fc.constantFrom(
    {},
    { rollAgain: true },
    { together: true },
    { rollAgain: true, seed: 7 },
  );
  const options = fc.record({ ...terms, everyoneFinishes: fc.boolean() });
  fc.assert(
    fc.property(options, way, fc.integer({ min: 1, max: 5 }), (asked, how, players) => {
      const room = new TestRoom({ ...asked, ...how }).seat(players).start().playOut();
      const whole = rowsOf(asked.rules).map(({ part, count }) => [part, count]);
      const winner = room.state.game.players.find(({ place }) => place === 1);
      expect(winner.parts).toEqual(Object.fromEntries(whole));
      expect(audit(logOf(room)).fault).toBeNull();
    }),
    { numRuns: 60 },
  );
});

test('any drive ends, scores as asked, and verifies', () => {
  const scoring = fc.constantFrom('parts', 'faces', 'wins');
  fc.assert(
    fc.property(fc.record({ ...terms, rollAgain: fc.boolean(), scoring }), (asked) => {
      const room = new TestDrive(asked).seat(7).start().playOut();
      const [{ parts }] = room.eventsOf('started');
      const faceOf = (part) =>
        +Object.keys(asked.rules).find((face) => asked.rules[face].part === part);
      for (const [seat, score] of Object.entries(room.state.results[0].scores)) {
        const gains = room.eventsOf('rolled').filter((roll) => roll.seat === +seat && roll.part);
        const faces = [...Object.keys(parts).map(faceOf), ...gains.map(({ face }) => face)];
        const wins = Number(room.state.game.winner.seat === +seat);
        expect(score).toBe(
          { parts: faces.length, faces: faces.reduce((a, b) => a + b, 0), wins }[asked.scoring],
        );
      }
      expect(audit(logOf(room.start().playOut())).fault).toBeNull();
    }),
    { numRuns: 25 },
  );
});

test('a gain keeps the die, and the winner’s turns are their misses and one more', () => {
  const room = new TestRoom({ rollAgain: true }).seat(3).start().playOut();
  const rolls = room.eventsOf('rolled');
  for (const [at, { seat, part }] of rolls.slice(0, -1).entries()) {
    expect(rolls[at + 1].seat).toBe(part ? seat : (seat % 3) + 1);
  }
  const { seat, turns } = room.state.game.winner;
  expect(turns).toBe(rolls.filter((roll) => roll.seat === seat && !roll.part).length + 1);
});

describe('rolling together', () => {
  test('gives the places that taking turns would, in whatever order people roll', () => {
    const options = fc.record({ ...terms, everyoneFinishes: fc.boolean() });
    fc.assert(
      fc.property(options, fc.infiniteStream(fc.nat()), (asked, picks) => {
        const inTurn = new TestRoom(asked).seat(6).start().playOut();
        const room = new TestRoom({ ...asked, together: true }).seat(6).start();
        while (room.state.phase === 'playing') {
          const { waiting } = room.state.game;
          expect(rollAs(room, waiting[picks.next().value % waiting.length]).ok).toBe(true);
        }
        expect(placesIn(room)).toEqual(placesIn(inTurn));
        expect(audit(logOf(room)).fault).toBeNull();
      }),
      { numRuns: 40 },
    );
  });

  test('is one roll a round, and the timer waits for all who are late at once', () => {
    const room = new TestRoom({ together: true, timer: 10_000 }).seat(3).start();
    expect([rollAs(room, 3).ok, rollAs(room, 3).code]).toEqual([true, 'not-your-turn']);
    const late = due(room.state, 0).map(({ seat, at }) => [seat, at - room.now]);
    expect(late).toEqual([
      [1, 10_000],
      [2, 10_000],
    ]);
  });

  test.each([
    ['leaves', (room, seat) => room.must(holder(seat), { type: 'leave', seat })],
    ['is removed', (room, seat) => room.must(HOST, { type: 'remove', seat })],
  ])('a whole beetle wins once everyone who could beat it %s', (_, go) => {
    const room = new TestRoom({ together: true, root: 'b' }).seat(6).start();
    const whole = () => room.state.game.players.find((player) => isWhole(room.state.game, player));
    rollBackwards(room, whole);
    const { seat } = whole();
    expect(room.state.game.winner).toBeNull();
    for (let earlier = 1; earlier < seat; earlier++) go(room, earlier);
    expect([room.state.phase, room.state.game.winner.seat]).toEqual(['finished', seat]);
    expect(audit(logOf(room)).fault).toBeNull();
  });

  test.each([
    [{ seed: 1 }, { together: true }],
    [{ rollAgain: true }, { together: true }],
    [{ together: true }, { rollAgain: true }],
  ])('is refused with %j and %j', (first, then) => {
    expect(new TestRoom(first).send(HOST, { type: 'configure', ...then }).code).toBe(
      'settings-clash',
    );
  });
});

test('the auditor holds a game to the rules in its log', () => {
  const log = logOf(new TestRoom({ rules: HEAD_FIRST }).seat(2).start().playOut());
  log.flatMap(({ events }) => events).find(({ type }) => type === 'started').house =
    RULE_SETS.classic;
  expect(audit(log).fault).toMatchObject({ code: 'rules' });
});
