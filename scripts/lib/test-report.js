/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

/** @type {Tally} */
const NOTHING = { passed: 0, failed: 0, skipped: 0 };

/**
 * @param {{ numPassedTests: number, numFailedTests: number, numTotalTests: number }} report
 * @returns {Tally}
 */
export function readVitest({ numPassedTests: passed, numFailedTests: failed, numTotalTests }) {
  return { passed, failed, skipped: numTotalTests - passed - failed };
}

/**
 * @param {{ stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number> }} report
 * @returns {Tally}
 */
export function readPlaywright({ stats }) {
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
}

/**
 * A runner that left no report, or failed outside any test (say on a syntax error), counts as one
 * failure, so that a broken run never reads "0 failed".
 * @param {Tally | undefined} tally
 * @param {boolean} exitedCleanly
 * @returns {Tally}
 */
export function reconcile(tally, exitedCleanly) {
  if (tally && (exitedCleanly || tally.failed > 0)) return tally;
  return { ...(tally ?? NOTHING), failed: 1 };
}

/** @param {Tally[]} tallies */
export function total(tallies) {
  return tallies.reduce(
    (sum, { passed, failed, skipped }) => ({
      passed: sum.passed + passed,
      failed: sum.failed + failed,
      skipped: sum.skipped + skipped,
    }),
    NOTHING,
  );
}

/** @param {Tally} tally */
export function summary({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}
