import { expect, type Page } from '@playwright/test';
import { button } from './locators.ts';

/**
 * Waits for a phone in a drive to find the dice fair. One that has fallen behind, as any may on a busy
 * machine, checks them only when asked.
 */
export async function expectPhoneChecked(page: Page, words = 'Dice checked') {
  const retry = button(page, 'Try again');
  await expect(async () => {
    if (await retry.isVisible()) await retry.click({ timeout: 2000 });
    await expect(button(page, words)).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 120_000 });
}
