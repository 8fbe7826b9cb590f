// The longest that a page is deaf during each heavy job, with the CPU slowed four times.
import type { Browser } from '@playwright/test';
import { openBrowser, slowPhone } from '../lib/browser.ts';
import { judge } from '../lib/figures.ts';
import { startBeetle, withDataFolder } from '../lib/subject.ts';
import { compare } from '../lib/trials.ts';
import { CASES, type Case } from './cases.ts';
import { TEAM_CASES } from './team-cases.ts';

const LONGEST_MS = 200;
/** What a job leaves for later counts too. */
const AFTERMATH_MS = 500;

/** Browsers report only tasks of 50 ms or more. */
function markLongTasks() {
  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries())
      performance.measure('task', { start: startTime, duration });
  }).observe({ type: 'longtask' });
}

async function trial(browser: Browser, base: string, { prepare }: Case) {
  const { page } = await slowPhone(browser, { serviceWorkers: 'block' });
  await page.addInitScript(markLongTasks);
  const job = await prepare(page, base);
  await page.waitForTimeout(AFTERMATH_MS);
  await page.evaluate(() => performance.clearMeasures());
  const began = performance.now();
  await job();
  const took = performance.now() - began;
  await page.waitForTimeout(AFTERMATH_MS);
  const longest = await page.evaluate(() =>
    Math.max(0, ...performance.getEntriesByName('task').map(({ duration }) => duration)),
  );
  await page.close();
  return { 'Longest task, ms': longest, 'Whole job, ms': took };
}

const wanted = process.env.BEETLE_BENCH_TASKS ?? '';
const cases = [...CASES, ...TEAM_CASES].filter(({ name }) => name.includes(wanted));

await withDataFolder(async (data) => {
  const server = await startBeetle(data);
  const browser = await openBrowser();
  try {
    const of = await compare(cases, (each) => trial(browser, server.base, each));
    for (const each of cases)
      judge(`${each.name}, ms`, of(each, 'Longest task, ms'), { most: LONGEST_MS });
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
});
