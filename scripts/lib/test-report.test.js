import { expect, it } from 'vitest';
import { readPlaywright, readVitest, reconcile, summary, total } from './test-report.js';

it('sums both runners, and hides neither skipped nor flaky tests', () => {
  const vitest = readVitest({ numTotalTests: 10, numPassedTests: 7, numFailedTests: 2 });
  const browser = readPlaywright({ stats: { expected: 4, unexpected: 1, flaky: 1, skipped: 2 } });
  expect(summary(total([vitest, browser]))).toBe('11 passed, 4 failed, 3 skipped');
});

it.each([
  ['a clean run', { passed: 5, failed: 0, skipped: 0 }, true, '5 passed, 0 failed'],
  ['failed tests', { passed: 5, failed: 2, skipped: 0 }, false, '5 passed, 2 failed'],
  ['an error outside any test', { passed: 5, failed: 0, skipped: 0 }, false, '5 passed, 1 failed'],
  ['a missing report', undefined, true, '0 passed, 1 failed'],
])('counts %s', (_, tally, exitedCleanly, line) => {
  expect(summary(reconcile(tally, exitedCleanly))).toBe(line);
});
