import type { Page } from '@playwright/test';
import { jumpPageClock } from './support/clock.ts';
import { offlineBanner, recentRolls, rollButton } from './support/locators.ts';
import { expectFairDice } from './support/menu.ts';
import { expect, test } from './support/troubles.ts';

const HOUR = 3_600_000;
const TIMER_SECONDS = 600;

const secondsLeft = async (page: Page) => Number(await page.getByRole('timer').textContent());

/** Ann plays alone on the page, at a pace, and has made one roll. */
async function pacedGame(party, page: Page) {
  const room = await party({ pace: 1000, timer: TIMER_SECONDS * 1000 });
  await room.enter(page, 'Ann');
  await room.order({ type: 'start' });
  await rollButton(page).click();
  await expect(recentRolls(page)).toHaveCount(1);
  return room;
}

async function expectPlayToGoOn(page: Page, rolls: number) {
  await rollButton(page).click({ timeout: 60_000 });
  await expect(recentRolls(page)).toHaveCount(rolls);
  const left = await secondsLeft(page);
  expect(left).toBeGreaterThan(TIMER_SECONDS - 60);
  expect(left).toBeLessThan(TIMER_SECONDS + 60);
}

for (const side of ['server', 'phone']) {
  test(`a paced game goes on, with true countdowns, as the ${side}’s clock jumps`, async ({
    device,
    party,
    server,
  }) => {
    const page = await device();
    const room = await pacedGame(party, page);
    for (const [index, ms] of [-HOUR, 2 * HOUR].entries()) {
      await (side === 'server' ? server.jumpClock(ms) : jumpPageClock(page, ms));
      await expectPlayToGoOn(page, index + 2);
    }
    await room.order({ type: 'end' });
    await expectFairDice(page);
  });
}

test('a paced game goes on after a restart with the clock put back', async ({
  device,
  party,
  server,
}) => {
  const page = await device();
  await pacedGame(party, page);
  await server.kill();
  await expect(offlineBanner(page)).toBeVisible();
  server.jumpClock(-HOUR);
  await server.restart();
  await expectPlayToGoOn(page, 2);
});

test('a countdown is put right after a sleep that the page was not told of', async ({
  device,
  party,
}) => {
  const page = await device();
  await pacedGame(party, page);
  const reconnecting = page.waitForEvent('websocket');
  // The date has run on through the sleep, and `performance.now()` has not.
  await page.evaluate((ms) => {
    const before = performance.now.bind(performance);
    performance.now = () => before() - ms;
  }, HOUR);
  await reconnecting;
  await expect.poll(() => secondsLeft(page)).toBeLessThan(TIMER_SECONDS + 60);
  await expectPlayToGoOn(page, 2);
});
