import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { succeeds, tool } from './child.js';
import { playwright } from './chromium.js';
import { Failure } from './failure.js';
import { readPlaywright, readVitest, reconcile, summary, total } from './test-report.js';
import { E2E, readJson, TOOLING } from './workspace.js';

/**
 * @typedef {object} Runners the options of each that takes part
 * @property {string[]} [vitest]
 * @property {string[]} [playwright]
 * @property {string} [node] another Node, for Vitest and the programs that its tests start
 */

/**
 * Runs a suite, prints its closing line and sets the exit code.
 * @param {string[]} filters parts of file names; the whole suite runs when there are none
 * @param {Runners} runners
 */
export async function runSuite(filters, runners) {
  const flag = filters.find((filter) => filter.startsWith('-'));
  if (flag) throw new Failure(`Give parts of file names, not options such as ${flag}.`);
  const reports = mkdtempSync(join(tmpdir(), 'beetle-reports-'));
  const tally = await runTogether(filters, runners, reports).finally(() =>
    rmSync(reports, { recursive: true, force: true }),
  );
  if (tally.passed + tally.failed === 0) throw new Failure(`No test matches ${filters.join(' ')}.`);
  console.log(`\n${summary(tally)}`);
  if (tally.failed > 0) process.exitCode = 1;
}

/**
 * Each runner fills the other's waits. Vitest's output is then held back, so that the two do not mix.
 * @param {string[]} filters
 * @param {Runners} runners
 * @param {string} reports a folder
 */
async function runTogether(filters, runners, reports) {
  const log = join(reports, 'vitest.log');
  const held = openSync(log, 'w');
  const output = runners.playwright ? held : process.stdout.fd;
  const tallies = await Promise.all([
    runners.vitest && runVitest([...filters, ...runners.vitest], reports, output, runners.node),
    runners.playwright && runPlaywright([...filters, ...runners.playwright], reports),
  ]);
  closeSync(held);
  process.stdout.write(readFileSync(log));
  return total(tallies.filter((tally) => tally !== undefined));
}

/**
 * @param {string[]} options
 * @param {string} reports
 * @param {number} output a file descriptor
 * @param {string} [node]
 */
async function runVitest(options, reports, output, node = process.execPath) {
  const report = join(reports, 'vitest.json');
  const args = ['run', ...options, '--config', join(TOOLING, 'vitest.config.ts')];
  args.push('--reporter=default', '--reporter=json', `--outputFile.json=${report}`);
  // A filter may match files of the other runner only.
  args.push('--passWithNoTests', ...workersAs('--maxWorkers'));
  const [, ...vitest] = tool(TOOLING, 'vitest', 'vitest');
  const ok = await succeeds([node, ...vitest, ...args], {
    stdio: ['ignore', output, output],
  });
  return reconcile(existsSync(report) ? readVitest(readJson(report)) : undefined, ok);
}

/**
 * @param {string[]} options
 * @param {string} reports
 */
async function runPlaywright(options, reports) {
  const report = join(reports, 'playwright.json');
  const args = ['test', ...options, '--reporter=list,json', '--pass-with-no-tests'];
  args.push(...workersAs('--workers'));
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const ok = await succeeds([...playwright(), ...args], { cwd: E2E, env });
  return reconcile(existsSync(report) ? readPlaywright(readJson(report)) : undefined, ok);
}

/** @param {string} option a runner's name for its number of workers */
function workersAs(option) {
  const count = process.env.BEETLE_TEST_WORKERS;
  if (!count) return [];
  if (/^[1-9]\d*$/.test(count)) return [`${option}=${count}`];
  throw new Failure(`BEETLE_TEST_WORKERS must be a whole number from 1 up, not "${count}".`);
}
