import { RULES_NAMES } from '@beetle/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Beetle, odds, simulate, simulateGames } from './index.ts';

test('a game reports its winner and every roll', () => {
  const log = [];
  const game = simulate({ seed: 0, names: ['Ann', '', 'Cy', 'Di'], onRoll: (r) => log.push(r) });
  expect(game).toEqual({ seed: 0, player: 3, name: 'Cy', turns: 26, rolls: 103 });
  expect(log).toHaveLength(103);
  expect(log[1]).toEqual({ turn: 1, player: 2, name: 'Player 2', face: 5, part: null });
});

test('an unseeded game can be played again from the seed it reports', () => {
  const game = simulate();
  expect(simulate({ seed: game.seed })).toEqual(game);
});

test('one game is the same whether played with the classes or with the fast table', () => {
  const options = fc.record({
    seed: fc.oneof(fc.integer({ min: 0, max: 2 ** 32 - 1 }), fc.maxSafeNat()),
    players: fc.integer({ min: 1, max: 30 }),
    rules: fc.constantFrom(...RULES_NAMES),
  });
  fc.assert(
    fc.property(options, (each) => {
      const { player, turns } = simulate(each);
      const { wins, meanTurns } = simulateGames({ ...each, games: 1 });
      expect([wins.indexOf(1) + 1, meanTurns]).toEqual([player, turns]);
    }),
  );
});

test('odds are given from the start or from a position', () => {
  expect(odds().chances[0]).toBeCloseTo(0.262644, 6);
  expect(odds({ players: [{}, {}], next: 2 }).chances[1]).toBeCloseTo(0.511567, 6);
});

test('results hold the documented fields and no others', () => {
  expect(Object.keys(odds()).join()).toBe('meanTurns,chances,turns');
  expect(Object.keys(simulateGames({ games: 1 })).join()).toBe('seed,games,wins,meanTurns,turns');
});

test.each([
  [() => simulate(42), /Options go in an object/],
  [() => simulate({ players: 0 }), /players is a whole number from 1 to 1000, not 0/],
  [() => simulate({ players: 3, names: ['Ann'] }), /3 players but 1 names/],
  [() => simulate({ names: 'Ann,Bob' }), /array of strings/],
  [
    () => simulate({ player: 2 }),
    /options are seed, players, rules, rollAgain, names, onRoll, not "player"/,
  ],
  [() => simulate({ players: null }), /number of players .* not null/],
  [() => simulateGames({ games: 1, names: ['a', 'b'] }), /options are .* not "names"/],
  [() => simulateGames({ games: 1, seed: '7' }), /seed .* not "7"/],
  [() => odds({ rule: 'quick' }), /options are players, rules, next, rollAgain, not "rule"/],
  [() => odds({ players: null }), /number of players .* not null/],
  [() => simulateGames({}), /number of games/],
  [() => odds({ players: [{ legs: 3 }] }), /counts of body, head/],
  [() => odds({ players: [new Beetle()] }), /counts of body, head/],
  [() => odds({ players: [] }), /number of players/],
  [() => odds({ next: 5 }), /next player is a whole number from 1 to 4/],
])('%s names the mistake', (call, message) => {
  expect(call).toThrow(message);
});
