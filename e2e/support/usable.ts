import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { overflowOf, ZOOMED } from './layout.ts';

/** Outside programs find each of these buttons by a word, and would fail on a second match. */
export async function expectPlainButtons(page: Page) {
  for (const name of ['join', 'start', 'roll', 'play again']) {
    expect(await page.getByRole('button', { name }).count(), name).toBeLessThanOrEqual(1);
  }
}

/** What every screen owes: no violation, no ambiguous button, and no sideways scroll. */
export async function expectUsable(page: Page) {
  await expectAccessible(page);
  await expectPlainButtons(page);
  for (const size of [...ZOOMED, page.viewportSize()]) {
    await page.setViewportSize(size);
    expect((await overflowOf(page)).x, `at ${size.width} wide`).toBe(0);
  }
}
