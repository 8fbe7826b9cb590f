import { expect, type Page } from '@playwright/test';
import { rollButton } from './locators.ts';

/** Preact runs its effects, which set most of the page's timers, within this long of a render. */
export const EFFECTS_MS = 100;

/** Stops the page's clock where it is. Call `page.clock.install` before the page loads. */
export async function stopClock({ clock }: Page) {
  // `pauseAt` throws if a running clock has already passed the time, which a fixed one cannot do.
  const now = Date.now();
  await clock.setFixedTime(now);
  await clock.pauseAt(now);
  await clock.setSystemTime(now);
}

/** Taps Roll ten times, 150 ms apart by the page's clock, and runs the check after each tap. */
export async function burstOfTaps(page: Page, check: () => Promise<void>) {
  await expect(rollButton(page)).toBeEnabled();
  await rollButton(page).hover();
  await stopClock(page);
  for (let tap = 0; tap < 10; tap++) {
    await page.mouse.down();
    await page.mouse.up();
    await check();
    await page.clock.runFor(150);
  }
  await page.clock.resume();
}

/** Keeps any notice from now on, such as "Copied!", that would remove itself in a few seconds. */
export const keepNotices = (page: Page) =>
  page.evaluate(() => {
    const [SHORTEST_NOTICE_MS, HOUR_MS] = [2000, 3_600_000];
    const real = setTimeout;
    window.setTimeout = (callback, ms, ...rest) =>
      real(callback, ms >= SHORTEST_NOTICE_MS ? HOUR_MS : ms, ...rest);
  });
