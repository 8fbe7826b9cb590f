import { expect, type Page } from '@playwright/test';
import { button, dialog } from './locators.ts';

export const throwButton = (page: Page) => page.getByRole('button', { name: 'Throw', exact: true });
export const die = (page: Page, place: number) => button(page, `Hold die ${place}`);
export const tray = (page: Page) => page.getByRole('list', { name: 'On the tray' });

export const facesOn = (page: Page) =>
  tray(page)
    .locator('[data-face]')
    .evaluateAll((dice) => dice.map((one) => Number(one.getAttribute('data-face'))));

export const heldOn = (page: Page) =>
  tray(page)
    .getByRole('listitem')
    .evaluateAll((dice) => dice.flatMap((one, at) => (one.textContent === 'Held' ? [at + 1] : [])));

/** Types into a box of the score pad, which must be in view. `box` is as in "Ann, Ones". */
export async function writeIn(page: Page, box: string, points: string) {
  await button(page, `${box}:`).click();
  await dialog(page).getByRole('textbox').fill(points);
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toBeHidden();
}

export const totalsOn = (page: Page) => page.locator('tfoot td');
