import { expect, type Locator, type Page } from '@playwright/test';

export const scoreBox = (within: Page | Locator, name: string) =>
  within.getByRole('textbox', { name, exact: true });

/** Types each player's score, and enters it. */
export async function enterScores(within: Page | Locator, scores: Record<string, number | string>) {
  for (const [name, score] of Object.entries(scores)) {
    await scoreBox(within, name).fill(String(score));
    await scoreBox(within, name).press('Enter');
  }
}

/** Reloads a page whose server is down, which leaves nothing of it but the browser's error. */
export const reloadInVain = (page: Page) =>
  expect(page.reload()).rejects.toThrow('ERR_CONNECTION_REFUSED');
