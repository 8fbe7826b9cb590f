import type { Page } from '@playwright/test';
import { host, join } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { interceptLink } from './support/link.ts';
import { button, dialog, nameBox } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { scan } from './support/picture.ts';
import { keepNotices } from './support/time.ts';

const codeBox = (page: Page) => page.getByRole('textbox', { name: 'room code' });

async function enterCode(page: Page, typed: string) {
  await codeBox(page).fill(typed);
  await button(page, 'Go').click();
}

/** Presses Copy, then pastes into the name box to see what was copied. */
async function copied(page: Page) {
  await keepNotices(page);
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await nameBox(page).press('ControlOrMeta+V');
  return nameBox(page).inputValue();
}

test('a code works however it is typed, and a wrong one offers a way on', { tag: '@main' }, async ({
  device,
  home,
}) => {
  const room = await host(await device(), home);
  const code = room.slice(-6);
  const page = await device();
  for (const typed of [` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase(), room]) {
    await page.goto(home);
    await enterCode(page, typed);
    await expect(page).toHaveURL(room);
    await expect(nameBox(page)).toBeVisible();
  }
  await page.goBack();
  await enterCode(page, 'abc');
  await expect(page.getByText('A code is 6 letters')).toBeVisible();
  await enterCode(page, 'AAAAAA');
  await expect(page.getByText('No room has that code')).toBeVisible();
  await expect(codeBox(page)).toHaveValue('AAAAAA');

  await page.goto(`${home}no/such/page`);
  await expect(page.getByRole('link', { name: 'home page' })).toHaveAttribute('href', home);
  await page.goto(`${home}r/AAAAAA`);
  await expect(page.getByText('No room has that code')).toBeVisible();
  await enterCode(page, code);
  await expect(nameBox(page)).toBeVisible();
});

test('a bad seed or name is explained, and markup in a name stays text', async ({
  device,
  home,
}) => {
  const page = await device();
  await host(page, home);
  await menu(page, 'Game settings', 'Practise with a seed');
  await page.getByRole('textbox', { name: 'Seed' }).fill('9007199254740992');
  await button(page, 'Use it').click();
  await expect(page.getByRole('alert').getByText('A seed is a whole number')).toBeVisible();
  await page.keyboard.press('Escape');

  for (const [typed, reason] of [
    ['  ', 'Type a name'],
    ['W'.repeat(9000), 'too long'],
  ]) {
    await nameBox(page).fill(typed);
    await button(page, 'Join').click();
    await expect(page.getByText(reason)).toBeVisible();
    await expect(nameBox(page)).toHaveValue(typed);
  }
  await join(page, '<img src=x>&amp;');
  await expect(page.getByRole('listitem').locator('bdi')).toHaveText('<img src=x>&amp;');
});

for (const kind of ['table', 'drive', 'dice']) {
  test(`a name refused by a lock is still there once it is lifted (${kind})`, async ({
    party,
    device,
  }) => {
    const room = await party({ kind });
    const page = await device();
    const link = await interceptLink(page);
    await room.enter(page);
    link.beforeNextCommand(() => room.order({ type: 'lock', locked: true }));
    await nameBox(page).fill('Ann');
    await button(page, 'Join').click();
    await expect(nameBox(page)).toBeHidden();
    await expect.poll(() => link.received.join()).toContain('room-locked');
    await room.order({ type: 'lock', locked: false });
    await expect(nameBox(page)).toHaveValue('Ann');

    await button(page, 'Join').click();
    await menu(page, 'Add another player');
    await expect(page.getByRole('textbox', { name: 'Their name' })).toHaveValue('');
  });
}

test('Copy and the QR code give the link, on plain http and in the dark', async ({
  device,
  home,
}) => {
  const page = await device({ colorScheme: 'dark' });
  const room = await host(page, home);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  expect(await scan(page)).toBe(room);
  expect(await copied(page)).toBe(room);
});

test.describe('when the host opened an address that only they can reach', () => {
  const PUBLIC = 'http://party.test/beetle/';
  test.use({ flags: [`--public-url=${PUBLIC}`] });

  test('the link and both QR codes hold the reachable one', async ({ device, server }) => {
    const page = await device();
    const link = (await host(page, server.base)).replace(server.base, PUBLIC);
    expect(await scan(page)).toBe(link);
    expect(await copied(page)).toBe(link);
    await page.getByRole('link', { name: 'Watch' }).click();
    await expect(page.getByRole('heading', { name: 'Scan to play' })).toBeVisible();
    expect(await scan(page)).toBe(link);
  });

  test('so does the lab’s link, with its settings', async ({ device, server }) => {
    const page = await device();
    await page.goto(`${server.base}lab?players=6`);
    await page.getByText('Repeat a run').click();
    await page.getByLabel('Seed').fill('42');
    await button(page, 'Share with the class').click();
    expect(await scan(page)).toBe(`${PUBLIC}lab?players=6&seed=42`);
  });

  test('so do the command that verifies a game, and its replay', async ({
    party,
    device,
    server,
  }) => {
    const room = await party({ people: ['Ann'] });
    await room.order({ type: 'start' });
    await room.order({ type: 'end' });
    const page = await device();
    await page.goto(`${server.base}r/${room.code}`);
    await menu(page, 'Dice checked');
    await expect(page.getByText('beetle verify')).toHaveText(
      `beetle verify ${PUBLIC}r/${room.code}`,
    );
    await dialog(page).last().getByRole('link', { name: 'Replay' }).click();
    await expect(page.getByText(`${PUBLIC}r/${room.code}/replay/1`)).toBeVisible();
  });
});
