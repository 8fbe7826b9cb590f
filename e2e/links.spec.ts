import { host } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, heading, menuButton } from './support/locators.ts';
import { agree, menu, press, privateLink } from './support/menu.ts';

test('links open their pages with a sentence’s punctuation on the end', async ({
  party,
  device,
  home,
}) => {
  const { url } = await party({ people: ['Ann'] });
  const page = await device();
  await page.goto(`${url}/watch.`);
  await expect(page.getByRole('heading', { name: 'Scan to play' })).toBeVisible();
  await page.goto(`${home}lab?seed=42).`);
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('42');
});

test('a private link’s question outlasts a bracket and reloads, until it is answered', async ({
  party,
  device,
}) => {
  const { url, people } = await party({ people: ['Ann', 'Bob'] });
  const [old, fresh] = await Promise.all([people[1].open(), device()]);
  await menu(old, 'Bob', 'Move to another');
  await fresh.goto(`${await privateLink(old)}).`);
  await expect(dialog(fresh)).toHaveAccessibleName('Use this private link?');
  await fresh.reload();
  await expect(dialog(fresh)).toHaveAccessibleName('Use this private link?');
  await expect(fresh).toHaveURL(url);
  await agree(fresh);
  await expect(fresh.getByText('You’re in, Bob!')).toBeVisible();

  await fresh.reload();
  await fresh.getByRole('link', { name: 'Watch' }).click();
  await fresh.goBack();
  await menu(fresh);
  await expect(dialog(fresh)).toHaveAccessibleName('Menu');
});

test('Back closes a dialog, and leaves the room only when none is open', async ({
  device,
  home,
}) => {
  const page = await device();
  const room = await host(page, home);
  await menu(page, 'Invite');
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, 'Start')).toBeVisible();
  await expect(page).toHaveURL(room);

  // However often it has been opened and closed, one Back is enough.
  await menu(page, 'Close');
  await menu(page, 'Close');
  await page.goBack();
  await expect(button(page, 'Host a game')).toBeVisible();

  await button(page, 'Preferences').click();
  await expect(dialog(page)).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('overflow-y', 'hidden');
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page.locator('html')).toHaveCSS('overflow-y', 'visible');
  await expect(heading(page)).toHaveText('Beetle Drive');
});

test('Back from a page that the Menu led to is the room, and Forward returns', async ({
  device,
  home,
}) => {
  const page = await device();
  const room = await host(page, home);
  await menu(page);
  await press(page, 'Invite');
  await dialog(page).getByRole('link', { name: 'Watch' }).click();
  await expect(page).toHaveURL(`${room}/watch`);
  await page.goBack();
  await expect(button(page, 'Start')).toBeVisible();
  await page.goForward();
  await expect(page).toHaveURL(`${room}/watch`);
  await page.goBack();
  await expect(menuButton(page)).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(home);
});
