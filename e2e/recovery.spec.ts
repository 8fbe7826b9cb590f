import { host, play, startPair } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { button, offlineBanner, recentRolls, rollButton } from './support/locators.ts';

test.use({ flags: [] });

test('a reload, a second tab and a dropped connection all keep the seat', async ({
  device,
  home,
}) => {
  const { room, ann, bob } = await startPair(device, home);
  await play([ann, bob], 0, 3);
  await expect(rollButton(bob)).toBeEnabled();

  await bob.reload();
  await expect(rollButton(bob)).toBeEnabled();
  const tab = await bob.context().newPage();
  await tab.goto(room);
  await rollButton(tab).click();
  await expect(recentRolls(bob)).toHaveCount(4);
  await tab.close();

  await expect(rollButton(ann)).toBeEnabled();
  await ann.context().setOffline(true);
  await expect(offlineBanner(ann)).toBeVisible();
  await expect(rollButton(ann)).toBeDisabled();
  await ann.context().setOffline(false);
  await rollButton(ann).click();
  await expect(offlineBanner(ann)).toBeHidden();
  await expect(recentRolls(bob).first()).toHaveAccessibleName(/^Ann/);
  await expect(recentRolls(bob)).toHaveCount(5);

  await bob.close();
  await expect(ann.getByRole('listitem').filter({ hasText: 'Bob' })).toContainText('away');
});

test('pages carry on by themselves after the server is killed', { tag: '@main' }, async ({
  device,
  home,
  server,
}) => {
  const { ann, bob } = await startPair(device, home);
  await play([ann, bob], 0, 3);
  await expect(rollButton(bob)).toBeEnabled();
  await server.kill();
  for (const page of [ann, bob]) await expect(offlineBanner(page)).toBeVisible();
  await expect(rollButton(bob)).toBeDisabled();

  await server.restart();
  await play([ann, bob], 3, 5);
  for (const page of [ann, bob]) {
    await expect(recentRolls(page)).toHaveCount(5);
    await expect(recentRolls(page).nth(2)).toHaveAccessibleName('Ann: 6, a body');
    await expect(offlineBanner(page)).toBeHidden();
  }
});

test('a screen that fails to download can be tried again', async ({ device, home }) => {
  const page = await device();
  await host(page, home);
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Watch' }).click();
  await expect(button(page, 'Try again')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('heading', { name: 'Scan to play' })).toBeVisible();
  // This device holds the host's token, so being counted shows that the page did not send it.
  await expect(page.getByText('1 watching')).toBeVisible();
});
