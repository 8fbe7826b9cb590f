import { DRIVE_DEFAULTS, OddsTable, rulesOf } from '@beetle/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gamesIn, minutesFor, timingOf, turnsToWin } from './estimate.ts';

const hall = (phones, paper) => [...Array(phones).fill({}), ...Array(paper).fill({ paper: true })];

function suggested(changes, seats, minutes = 90) {
  const settings = { ...DRIVE_DEFAULTS, ...changes };
  return gamesIn(minutes, timingOf(settings, seats, turnsToWin(settings, seats.length)));
}

test.each([4, 32])('a game of %i is reckoned within a tenth of its exact length', (players) => {
  const exact = new OddsTable(rulesOf(DRIVE_DEFAULTS)).oddsOf(Array(players).fill({})).meanTurns;
  expect(Math.abs(turnsToWin(DRIVE_DEFAULTS, players) / exact - 1)).toBeLessThan(0.1);
});

test('slower dice and typing leave time for fewer games, and shorter rules for more', () => {
  const gentle = { pace: 10_000 };
  const counts = [
    suggested({}, hall(0, 60)),
    suggested(gentle, hall(30, 30)),
    suggested({ totalsAtEnd: true }, hall(0, 60)),
    suggested({}, hall(60, 0)),
    suggested({ rules: 'quick', rollAgain: true }, hall(60, 0)),
  ];
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
});

test('what is suggested fits the evening, and one more game would not', () => {
  const timings = fc.record({ game: fc.integer({ min: 120, max: 900 }), once: fc.constant(600) });
  fc.assert(
    fc.property(timings, fc.constantFrom(30, 60, 90, 120), (timing, minutes) => {
      const games = gamesIn(minutes, timing);
      expect(minutesFor(games, timing)).toBeLessThanOrEqual(minutes);
      expect(minutesFor(games + 1, timing)).toBeGreaterThanOrEqual(minutes);
    }),
  );
});
