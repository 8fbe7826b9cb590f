import { must } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { join } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { die, facesOn, heldOn, throwButton, tray } from './support/dice.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP, LONGEST_NAME, NO_SCROLL, overflowOf, PHONE, ZOOMED } from './support/layout.ts';
import { interceptLink } from './support/link.ts';
import { button, qrCode } from './support/locators.ts';

test.use({ flags: [] });

const TABLE = { kind: 'dice', seed: 22740251 };

const holding = (page: Page) => page.getByRole('button', { name: 'Hold die', pressed: true });
const said = (page: Page) => page.getByRole('log');

/** Waits for one moment at which every one of the screens shows these dice as held. */
const expectHeld = (pages: Page[], places: number[]) =>
  expect.poll(() => Promise.all(pages.map(heldOn))).toEqual(pages.map(() => places));

async function expectThrow(page: Page, number: number, faces?: number[]) {
  await expect(page.getByText(new RegExp(`dice · throw ${number}$`))).toBeVisible();
  if (faces) expect(await facesOn(page)).toEqual(faces);
}

test('everyone sees the same dice, and holds last through anyone’s throw', {
  tag: '@main',
}, async ({ device, party }) => {
  const room = await party(TABLE);
  room.host.close();
  const ann = await room.enter(await device(), 'Ann');
  const bobsOtherTab = await room.arrive(['Bob']);
  const bob = await bobsOtherTab.open();
  const wall = await device({ viewport: LAPTOP, reducedMotion: 'no-preference' });
  await wall.goto(`${room.url}/watch`);
  await expect(wall.getByRole('listitem').filter({ hasText: 'Bob' })).toBeVisible();

  await throwButton(ann).click();
  for (const page of [ann, bob, wall]) await expectThrow(page, 1, [5, 6, 4, 6]);
  await expect(said(wall)).toHaveText('Ann threw 5, 6, 4, 6. Total 21.');
  await button(bob, '6 dice').click();
  for (const page of [ann, bob, wall]) await expectThrow(page, 2, [6, 4, 2, 3, 6, 4]);

  await die(ann, 1).click();
  await die(ann, 5).click();
  const drawn = await tray(wall).locator('[data-face] > g').elementHandles();
  await expect(holding(ann)).toHaveCount(2);
  await expect(throwButton(ann)).toBeEnabled();
  await ann.keyboard.press('Space');
  await expect(said(wall)).toHaveText(/^Ann threw 6 held, \d, \d, \d, 6 held, \d\./);
  const still = await Promise.all(drawn.map((one) => one.evaluate((node) => node.isConnected)));
  expect(still).toEqual([true, false, false, false, true, false]);
  await expect(
    wall.getByRole('region', { name: 'History' }).getByRole('img', { name: 'held' }),
  ).toHaveCount(1);
  await ann.reload();
  await expectThrow(ann, 3, await facesOn(wall));
  await expect(holding(ann)).toHaveCount(2);
  await expect(holding(bob)).toHaveCount(2);

  await must(bobsOtherTab, { type: 'leave', seat: 2 });
  bobsOtherTab.close();
  await expect(throwButton(bob)).toBeHidden();
  await button(bob, 'Come back').click();
  await throwButton(bob).click();
  await expect(said(ann)).toHaveText(/^Bob threw 6 held, \d, \d, \d, 6 held, \d\./);
  await bob.close();
  await expect(wall.getByRole('listitem').filter({ hasText: 'away' })).toHaveText(/^Bob/);
  await expectAccessible(wall);
});

test('every screen shows the same holds, also after a reload', async ({ device, party }) => {
  const room = await party(TABLE);
  const ann = await device();
  const link = await interceptLink(ann);
  await room.enter(ann, 'Ann');
  const bob = await room.enter(await device(), 'Bob');
  const wall = await device({ viewport: LAPTOP });
  await wall.goto(`${room.url}/watch`);
  const screens = [ann, bob, wall];
  await throwButton(ann).click();
  for (const place of [1, 2]) await die(ann, place).click();
  await expectHeld(screens, [1, 2]);
  await throwButton(ann).click();
  await expectThrow(ann, 2);
  for (const place of [1, 4]) await die(ann, place).click();
  await expectHeld(screens, [2, 4]);
  await Promise.all(screens.map((page) => page.reload()));
  await expectHeld(screens, [2, 4]);

  // Ann's tap shows at once, and crosses with Bob's: between them they take the last two dice.
  link.beforeNextCommand(async () => {
    await expectHeld([ann], [1, 2, 4]);
    await die(bob, 3).click();
    await expectHeld([wall], [2, 3, 4]);
  });
  await die(ann, 1).click();
  await expectHeld(screens, [1, 2, 3, 4]);
  await expect(bob.getByText('One die has to stay free')).toBeVisible();
  await button(bob, '5 dice').click();
  await expectHeld(screens, []);
});

test('the dice alone outlast a reload', async ({ device, home }) => {
  const page = await device({ viewport: LAPTOP });
  const history = page.getByRole('region', { name: 'History' }).getByRole('listitem');
  await page.goto(`${home}dice`);
  await throwButton(page).click();
  await button(page, '6 dice').click();
  await expectThrow(page, 2);
  for (const place of [2, 5]) await die(page, place).click();
  const [faces, totals] = [await facesOn(page), await history.allTextContents()];
  await page.reload();
  await expectThrow(page, 2, faces);
  await expectHeld([page], [2, 5]);
  await expect(history).toHaveText(totals);
  await throwButton(page).click();
  await expect(said(page)).toContainText(
    new RegExp(`${faces[1]} held, \\d, \\d, ${faces[4]} held`),
  );
});

test('two throws at once are one throw, and a shared device chooses who throws', async ({
  device,
  party,
}) => {
  const { enter } = await party(TABLE);
  const ann = await enter(await device(), 'Ann');
  const bob = await device();
  const link = await interceptLink(bob);
  await enter(bob, 'Bob');
  link.beforeNextCommand(async () => {
    await throwButton(ann).click();
    await expectThrow(ann, 1);
  });
  await throwButton(bob).click();
  await expect.poll(() => link.received.join()).toContain('"stale"');
  await expect(throwButton(bob)).toBeEnabled();
  await expectThrow(bob, 1, [5, 6, 4, 6]);
  expect((await bob.getByRole('alert').allTextContents()).join('')).toBe('');

  await button(bob, /^Players/).click();
  await button(bob, 'Add another player').click();
  await join(bob, LONGEST_NAME);
  await bob.getByLabel('Who throws').selectOption({ label: LONGEST_NAME });
  await expectAccessible(bob);
  await button(bob, '9 dice').click();
  await expectThrow(bob, 2);
  await expect(said(ann)).toContainText(`${LONGEST_NAME} threw`);
  for (const viewport of [PHONE, ...ZOOMED]) {
    await bob.setViewportSize(viewport);
    await expect.poll(() => overflowOf(bob)).toEqual(NO_SCROLL);
    await expect(throwButton(bob)).toBeInViewport({ ratio: 1 });
    await expect(die(bob, 9)).toBeInViewport({ ratio: 1 });
  }
});

test('the dice alone work offline and by keyboard, and can be shared', async ({ device, home }) => {
  const page = await device();
  await page.goto(`${home}dice`);
  await expect(throwButton(page)).toBeVisible();
  await page.context().setOffline(true);
  await throwButton(page).evaluate(async (target: HTMLElement) => {
    for (let tap = 0; tap < 10; tap++) await Promise.resolve(target.click());
  });
  await expect(throwButton(page)).toBeEnabled();
  await expectThrow(page, 1);

  const tabTo = async (name: string, key = 'Tab') => {
    const focused = () => button(page, name).evaluate((node) => node === document.activeElement);
    for (let step = 0; step < 20 && !(await focused()); step++) await page.keyboard.press(key);
    await expect(button(page, name)).toBeFocused();
  };
  await tabTo('2 dice');
  await page.keyboard.press('Enter');
  await expectThrow(page, 2);
  const [, kept] = await facesOn(page);
  for (const place of [2, 1]) {
    await tabTo(`Hold die ${place}`, 'Shift+Tab');
    await page.keyboard.press('Space');
  }
  await expect(page.getByText('One die has to stay free')).toBeVisible();
  await tabTo('Throw');
  await expect(throwButton(page)).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(said(page)).toHaveText(new RegExp(`^You threw \\d, ${kept} held`));
  expect(await overflowOf(page)).toEqual(NO_SCROLL);
  await button(page, '3 dice').click();
  await expectThrow(page, 4);
  await expect(holding(page)).toHaveCount(0);

  await page.context().setOffline(false);
  await die(page, 1).click();
  await expectAccessible(page);
  await button(page, 'Share a dice table').click();
  await expect(qrCode(page)).toBeVisible();
  await join(page, 'Ann');
  await throwButton(page).click();
  await expectThrow(page, 1);
  expect(await facesOn(page)).toHaveLength(3);
});

test('the dice alone, in two tabs, keep one history of both', async ({ device, home }) => {
  const first = await device({ viewport: LAPTOP });
  const second = await first.context().newPage();
  await second.setViewportSize(LAPTOP);
  // As a tab that was asleep, it hears nothing of the other.
  await second.addInitScript(() =>
    addEventListener('storage', (e) => e.stopImmediatePropagation()),
  );
  const history = (page) => page.getByRole('region', { name: 'History' }).getByRole('listitem');
  for (const page of [first, second]) await page.goto(`${home}dice`);
  await expect(throwButton(second)).toBeVisible();
  await throwButton(first).click();
  await second.waitForFunction(() => localStorage['beetle:dice']);
  await throwButton(second).click();
  for (const page of [first, second]) await expect(history(page)).toHaveCount(2);
  await second.close();
});
