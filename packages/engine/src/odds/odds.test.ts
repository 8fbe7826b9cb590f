import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FACES } from '../dice/face.ts';
import { sumOf } from '../dice/set.ts';
import { fairTape } from '../fairness/room-dice.ts';
import { partFor } from '../rules/gains.ts';
import { completeParts, isComplete, withPart } from '../rules/parts.ts';
import { mapRows, RULE_SETS, RULES_NAMES } from '../rules/rules.ts';
import { anyRules, anyRulesFor } from '../testing/index.ts';
import { OddsTable } from './odds.ts';
import { Simulator } from './simulator.ts';
import { stateTable } from './state-table.ts';

const TABLES = Object.fromEntries(
  RULES_NAMES.map((name) => [name, new OddsTable(RULE_SETS[name])]),
);
const fromStart = (name, players) => TABLES[name].oddsOf(Array(players).fill({}));

function grown(rules, parts, face) {
  const part = partFor(rules, parts, face);
  return part ? withPart(parts, part) : parts;
}

/** Within four standard errors of the chance, over this many games. */
function expectShare(count, games, chance) {
  const error = Math.sqrt((chance * (1 - chance)) / games);
  expect(Math.abs(count / games - chance)).toBeLessThanOrEqual(4 * error + 1 / games);
}

test('six parts of 8 have a few thousand states, whatever they need', () => {
  const eights = anyRulesFor('own').map((rules) =>
    mapRows(rules, (rule) => ({ ...rule, count: 8 })),
  );
  fc.assert(
    fc.property(eights, (rules) => stateTable(rules).size < 6000),
    { numRuns: 30 },
  );
});

test('the states that are shared have the odds that the rules give each, roll by roll', () => {
  const faces = fc.array(fc.constantFrom(...FACES), { maxLength: 60 });
  fc.assert(
    fc.property(anyRules, faces, (rules, rolled) => {
      const table = new OddsTable(rules);
      const mean = (parts) => table.oddsOf([parts]).meanTurns;
      let parts = {};
      for (const face of rolled) {
        if (isComplete(rules, parts)) break;
        const after = sumOf(FACES.map((each) => mean(grown(rules, parts, each))));
        expect(mean(parts)).toBeCloseTo(1 + after / 6, 9);
        parts = grown(rules, parts, face);
      }
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['classic', '44.498122450'],
  ['tail', '44.252837507'],
  ['quick', '35.621696566'],
  ['american', '48.952416775'],
])('alone under %s rules, a beetle takes %s rolls', (name, mean) => {
  expect(fromStart(name, 1).meanTurns.toFixed(9)).toBe(mean);
});

test('the figure published by Benjamin and Fluet (UMAP Journal 20(1), 1999)', () => {
  expect(fromStart('american', 1).meanTurns.toFixed(5)).toBe('48.95242');
});

test.each([
  [2, '37.205410', '0.511567 0.488433'],
  [4, '32.264948', '0.262644 0.253972 0.245669 0.237715'],
  [6, '30.071544', '0.178120 0.173318 0.168687 0.164219 0.159908 0.155748'],
])('%i classic players take %s turns', (players, mean, bySeat) => {
  const { meanTurns, chances } = fromStart('classic', players);
  expect([meanTurns.toFixed(6), chances.map((p) => p.toFixed(6)).join(' ')]).toEqual([
    mean,
    bySeat,
  ]);
});

test('of two who each lack one leg, the next to roll wins 6 times in 11', () => {
  const nearly = { ...completeParts(RULE_SETS.classic), leg: 5 };
  expect(TABLES.classic.oddsOf([nearly, nearly], 1).chances[1]).toBeCloseTo(6 / 11, 14);
});

test('a beetle that the rules cannot draw is refused', () => {
  expect(() => TABLES.classic.oddsOf([{ head: 1 }])).toThrow(/cannot draw the beetle {"head":1}/);
});

test('a thousand players’ chances still sum to 1', () => {
  expect(sumOf(fromStart('classic', 1000).chances)).toBeCloseTo(1, 10);
});

test('any position’s chances sum to 1, and are the mean of those after each face', () => {
  const history = fc.array(fc.constantFrom(...FACES), { maxLength: 45, size: 'max' });
  const table = fc.array(history, { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom(...RULES_NAMES), table, fc.nat(), (name, histories, pick) => {
      const rules = RULE_SETS[name];
      const beetles = histories.map((faces) =>
        faces.reduce((p, face) => grown(rules, p, face), {}),
      );
      fc.pre(!beetles.some((parts) => isComplete(rules, parts)));
      const turn = pick % beetles.length;
      const { chances, turns } = TABLES[name].oddsOf(beetles, turn);
      expect(sumOf(chances)).toBeCloseTo(1, 12);
      expect(sumOf(turns)).toBeCloseTo(1, 12);
      const futures = FACES.map((face) => {
        const after = beetles.with(turn, grown(rules, beetles[turn], face));
        return TABLES[name].oddsOf(after, (turn + 1) % beetles.length).chances;
      });
      for (const [seat, chance] of chances.entries()) {
        expect(sumOf(futures.map((future) => future[seat])) / 6).toBeCloseTo(chance, 12);
      }
    }),
  );
});

test('three players win their exact shares with a large seed, though not with glibc’s die', () => {
  const games = 1_000_000;
  const { chances } = fromStart('quick', 3);
  const winsWith = (seed) => {
    const simulator = new Simulator(RULE_SETS.quick, 3, seed);
    for (let game = 0; game < games; game++) simulator.play();
    return simulator.tally.wins;
  };
  for (const [seat, count] of winsWith(2 ** 32).entries()) expectShare(count, games, chances[seat]);
  expect(winsWith(9)[0] / games - chances[0]).toBeCloseTo(-0.0085, 4);
});

test.each(RULES_NAMES)('%s odds from the start agree with simulation', (name) => {
  const games = 100_000;
  const simulator = new Simulator(RULE_SETS[name], 4, 2026);
  for (let game = 0; game < games; game++) simulator.play();
  const { wins, turns } = simulator.tally;
  const exact = fromStart(name, 4);
  for (const [seat, count] of wins.entries()) expectShare(count, games, exact.chances[seat]);
  for (const [length, count] of turns.entries()) expectShare(count, games, exact.turns[length]);
});

test('odds from mid-game agree with playing on from there', () => {
  const rules = RULE_SETS.classic;
  const position = [{ body: 1, leg: 4 }, { body: 1, head: 1, eye: 2, wing: 1 }, {}];
  const tape = fairTape({ purpose: 'roll', secret: 's', nonces: [], game: 1, seat: 1 });
  let drawn = 0;
  const games = 10_000;
  const wins = [0, 0, 0];
  for (let game = 0; game < games; game++) {
    const beetles = [...position];
    let seat = 0;
    do {
      seat = (seat + 1) % 3;
      beetles[seat] = grown(rules, beetles[seat], tape.at(drawn++));
    } while (!isComplete(rules, beetles[seat]));
    wins[seat]++;
  }
  const { chances } = TABLES.classic.oddsOf(position, 1);
  for (const [seat, count] of wins.entries()) expectShare(count, games, chances[seat]);
});
