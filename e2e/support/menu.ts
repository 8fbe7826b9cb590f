import { expect, type Page } from '@playwright/test';
import { said } from './language.ts';
import { dialog, menuButton } from './locators.ts';

/** A button or switch in the open dialog, by the beginning of its name. */
export function control(page: Page, label: string) {
  const shown = said(page, label);
  const name = new RegExp(`^${shown.source ?? shown}`);
  return dialog(page).getByRole('button', { name }).or(dialog(page).getByRole('switch', { name }));
}

export async function press(page: Page, ...labels: string[]) {
  for (const label of labels) await control(page, label).click();
}

/** Opens the menu afresh, and presses each of these in turn. */
export async function menu(page: Page, ...labels: string[]) {
  if (await dialog(page).isVisible()) await page.keyboard.press('Escape');
  await menuButton(page).click();
  await expect(dialog(page)).toBeVisible();
  await press(page, ...labels);
}

/** Checks that a question has appeared with its safe answer focused, and says yes. */
export async function agree(page: Page) {
  await expect(control(page, 'No')).toBeFocused();
  await press(page, 'Yes');
}

/** The private link that the open dialog shows. */
export const privateLink = (page: Page) => dialog(page).getByText('#claim=').innerText();

/** Looks in the menu for word that the last game's dice have passed their check. */
export async function expectFairDice(page: Page, badge = 'Dice checked') {
  await menu(page);
  await expect(control(page, badge)).toBeVisible();
  await page.keyboard.press('Escape');
}

/** Goes to the replay of the game that has just ended. */
export async function openReplay(page: Page) {
  await menu(page);
  await dialog(page).getByRole('link', { name: 'Replay' }).click();
}
