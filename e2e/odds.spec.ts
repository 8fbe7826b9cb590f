import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP, LONGEST_NAME, NO_SCROLL, overflowOf, PHONE, SIDEWAYS } from './support/layout.ts';
import { announced, card, chances, rollButton } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { expectPlainButtons } from './support/usable.ts';

const total = (labels) => labels.reduce((sum, label) => sum + (Number.parseInt(label, 10) || 0), 0);

test('a spectator who asks sees the exact odds, which move with the rolls', async ({
  device,
  party,
}) => {
  const room = await party({ seed: 42 });
  await room.seatWithHost(['Ann', 'Bob', 'Cy', 'Di']);
  await room.order({ type: 'start' });
  const page = await device({ viewport: LAPTOP });
  await page.goto(`${room.url}/watch`);
  await expect(card(page, 'Di')).toBeVisible();
  await expect(chances(page)).toHaveCount(0);
  await menu(page);
  await page.getByLabel('Live odds').check();
  await page.keyboard.press('Escape');
  await expect(chances(page)).toHaveText(['26%', '25%', '25%', '24%']);

  await room.step();
  await expect(chances(page)).toHaveText(['24%', '26%', '25%', '25%']);
  await room.step();
  await room.step();
  await expect(chances(page).nth(2)).toHaveText(/^3\d%$/);
  expect(total(await chances(page).allTextContents())).toBe(100);
  expect((await announced(page).allTextContents()).join()).toMatch(/^[^%]+$/);
  await expectAccessible(page);

  await room.order({ type: 'leave', seat: 3 });
  await expect(chances(page)).toHaveCount(3);
  expect(total(await chances(page).allTextContents())).toBe(100);
});

test('a player turns the odds on, for good, and 12 still need no scrolling', async ({
  device,
  party,
}) => {
  const room = await party({ seed: 42 });
  const page = await room.enter(await device(), LONGEST_NAME);
  for (let seat = 2; seat <= 12; seat++)
    await room.order({ type: 'join', name: `Wilhelmina Wren the ${seat}th` });
  await room.order({ type: 'start' });
  await rollButton(page).click();
  await expect(chances(page)).toHaveCount(0);

  await menu(page, 'Preferences');
  await page.getByLabel('Live odds').check();
  await expect(page.getByLabel('Live odds')).toBeChecked();
  await expectPlainButtons(page);
  await page.reload();
  await expect(chances(page)).toHaveCount(12);
  expect(total(await chances(page).allTextContents())).toBe(100);
  for (const screen of [SIDEWAYS, PHONE]) {
    await page.setViewportSize(screen);
    expect(await overflowOf(page)).toEqual(NO_SCROLL);
  }
  await expectAccessible(page);

  await menu(page, 'Preferences');
  await page.getByRole('checkbox', { name: 'Live odds' }).uncheck();
  await page.keyboard.press('Escape');
  await expect(rollButton(page)).toBeVisible();
  await expect(chances(page)).toHaveCount(0);
});

test('a drive shows no odds, even to a player who wants them', async ({ device, party }) => {
  const room = await party({ kind: 'drive' });
  const page = await device();
  await page.addInitScript(() => localStorage.setItem('beetle:odds', 'true'));
  await room.enter(page, 'Ann');
  await room.arrive(['Bob']);
  await room.order({ type: 'start' });
  await rollButton(page).click();
  await expect(page.getByText('You rolled').first()).toBeVisible();
  await expect(page.getByText('Chance of winning')).toHaveCount(0);
});
