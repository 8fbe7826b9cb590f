import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt } from '../lib/build.js';
import { succeeds, tool } from '../lib/child.js';
import { ensureChromium, playwright } from '../lib/chromium.js';
import { Failure } from '../lib/failure.js';
import { ensureSystemPrograms } from '../lib/system-programs.js';
import { readPlaywright, readVitest, reconcile, summary, total } from '../lib/test-report.js';
import { E2E, readJson, TOOLING } from '../lib/workspace.js';

/** @param {string[]} filters parts of file names; every test runs when there are none */
export async function run(filters) {
  const flag = filters.find((filter) => filter.startsWith('-'));
  if (flag) throw new Failure(`npm test takes parts of file names, not options such as ${flag}.`);
  await ensureBuilt();
  process.env.BEETLE_CHROMIUM = await ensureChromium();
  await ensureSystemPrograms();
  const tally = total(await runAll(filters));
  if (tally.passed + tally.failed === 0) throw new Failure(`No test matches ${filters.join(' ')}.`);
  console.log(`\n${summary(tally)}`);
  if (tally.failed > 0) process.exitCode = 1;
}

/** @param {string[]} filters */
async function runAll(filters) {
  const reports = mkdtempSync(join(tmpdir(), 'beetle-reports-'));
  try {
    // Each runner fills the other's waits. Vitest's output is held back, so that the two do not mix.
    const held = openSync(join(reports, 'vitest.log'), 'w');
    const tallies = await Promise.all([
      runVitest(filters, join(reports, 'vitest.json'), held),
      runPlaywright(filters, join(reports, 'playwright.json')),
    ]);
    closeSync(held);
    process.stdout.write(readFileSync(join(reports, 'vitest.log')));
    return tallies;
  } finally {
    rmSync(reports, { recursive: true, force: true });
  }
}

/**
 * @param {string[]} filters
 * @param {string} report
 * @param {number} output a file descriptor
 */
async function runVitest(filters, report, output) {
  const args = ['run', '--config', join(TOOLING, 'vitest.config.ts')];
  args.push('--reporter=default', '--reporter=json', `--outputFile.json=${report}`);
  // A filter may match files of the other runner only.
  if (filters.length > 0) args.push(...filters, '--passWithNoTests');
  const ok = await succeeds([...tool(TOOLING, 'vitest', 'vitest'), ...args], {
    stdio: ['ignore', output, output],
  });
  return reconcile(existsSync(report) ? readVitest(readJson(report)) : undefined, ok);
}

/**
 * @param {string[]} filters
 * @param {string} report
 */
async function runPlaywright(filters, report) {
  const args = ['test', '--reporter=list,json'];
  if (filters.length > 0) args.push(...filters, '--pass-with-no-tests');
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const ok = await succeeds([...playwright(), ...args], { cwd: E2E, env });
  return reconcile(existsSync(report) ? readPlaywright(readJson(report)) : undefined, ok);
}
