import { must } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { LONGEST_NAME, overflowOf, ZOOMED } from './support/layout.ts';
import { button, dialog, menuButton, rollButton } from './support/locators.ts';
import { control, menu, press } from './support/menu.ts';

/** Tabs to a control, which must be reached without ever leaving the dialog, and presses it. */
async function tabTo(page: Page, label: string) {
  const target = await control(page, label).elementHandle();
  for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(20);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

test('the menu works by keyboard', async ({ party }) => {
  const [ann] = (await party({ people: ['Ann', 'Bob', 'Cy'] })).people;
  await must(ann, { type: 'start' });
  const page = await ann.open();

  await expect(rollButton(page)).toBeEnabled();
  await menuButton(page).press('Enter');
  await expect(dialog(page).getByRole('heading', { name: 'Menu' })).toBeFocused();
  await page.keyboard.press('Space');
  // Past either end lies only the browser itself, and no key then reaches the die.
  await control(page, 'Delete this room').press('Tab');
  await expect(page.locator('main :focus, header :focus')).toHaveCount(0);
  await control(page, 'Close').focus();
  await control(page, 'Close').blur();
  await page.keyboard.press('Space');

  for (const label of ['Players', 'Cy', 'Remove']) await tabTo(page, label);
  await expect(control(page, 'No')).toBeFocused();
  await expect(control(page, 'Yes')).toBeEnabled();
  await tabTo(page, 'Yes');
  await expect(dialog(page).getByRole('heading', { name: 'Players' })).toBeFocused();
  await tabTo(page, 'Back');
  await expect(control(page, 'Players')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(menuButton(page)).toBeFocused();
  expect(ann.view.state).toMatchObject({ seats: [{}, {}], game: { recent: [] } });
});

/** Nothing is cut off sideways at 200% zoom, and axe finds nothing in either theme. */
async function expectViewUsable(page: Page) {
  const open = await dialog(page).isVisible();
  for (const size of ZOOMED) {
    await page.setViewportSize(size);
    const spill = open
      ? await page
          .locator('dialog [role=alert] + div')
          .evaluate((it) => it.scrollWidth - it.clientWidth)
      : (await overflowOf(page)).x;
    expect(spill).toBe(0);
  }
  await expectAccessible(page, open ? 'dialog' : undefined);
}

test('every view of the menu and the home page is accessible', async ({ party, home }) => {
  const names = ['Ann', LONGEST_NAME, ...Array.from({ length: 7 }, (_, index) => `P${index}`)];
  const { url, code, people } = await party({ people: names });
  const [ann] = people;
  await must(ann, { type: 'start' });
  const page = await ann.open();
  await menu(page);
  for (const path of [
    [],
    ['Invite'],
    ['Back', 'Preferences'],
    ['Back', 'Game settings'],
    ['Back', 'Add another'],
    ['Back', 'Ann'],
    ['Back', 'Players'],
    [LONGEST_NAME],
    ['Remove'],
    ['No', 'Hand the seat back'],
    ['Send a private link'],
  ]) {
    await press(page, ...path);
    await expectViewUsable(page);
  }
  await page.goto(`${url}#claim=${'x'.repeat(21)}`);
  await expect(control(page, 'Yes')).toBeEnabled();
  await expectViewUsable(page);
  await press(page, 'Yes');
  await expect(control(page, 'Carry on')).toBeFocused();
  await expectViewUsable(page);

  await page.goto(home);
  await expect(page.getByText('In play')).toBeVisible();
  await expectViewUsable(page);
  await button(page, `Forget ${code}`).click();
  await expectViewUsable(page);

  const guest = await people[1].open();
  await must(ann, { type: 'remove', seat: 2 });
  await expect(dialog(guest)).toBeVisible();
  await expectViewUsable(guest);
  await guest.goto(`${url}/watch`);
  await menu(guest);
  await expectViewUsable(guest);
});
