// Walks every screen and dialog. BEETLE_TEST_PICTURES names a folder to keep a picture of each in.

import { hostRoom } from '@beetle/client/testing';
import { walkDice } from './screens/dice.ts';
import { walkDrive } from './screens/drive.ts';
import { headed, LONGEST, look, ORDINARY, TITLE, WIDEST_OWN } from './screens/look.ts';
import { walkTable } from './screens/table.ts';
import { controlled } from './support/control.ts';
import { expect, test } from './support/fixtures.ts';
import { LONGEST_LANGUAGE, languageOf, said } from './support/language.ts';
import { button, dialog, nameBox } from './support/locators.ts';

async function wordsOn(page) {
  await page.locator('.unseen').evaluateAll((all) => {
    for (const unseen of all) unseen.style.display = 'none';
  });
  return (await page.locator('body').innerText()).match(/\S+/g).length;
}

async function lookAtPages(page, home, lookAt) {
  const pages = {
    '': 'Host a game',
    dice: 'Throw',
    'lab?seed=1&trials=100': 'Download CSV',
    cards: 'Print',
    nowhere: 'Go',
  };
  for (const [path, name] of Object.entries(pages)) {
    await page.goto(home + path);
    await expect(button(page, name).first()).toBeVisible();
    await lookAt(page, path.split('?')[0] || 'home');
  }
  await page.goto(`${home}lab?experiment=sums&dice=9&seed=1&trials=100`);
  await page.getByRole('combobox', { name: said(page, 'Your guess') }).selectOption('31');
  await button(page, 'Show the exact answer').click();
  await expect(button(page, 'Download CSV').first()).toBeVisible();
  await lookAt(page, 'lab answer');
  await button(page, 'Share with the class').click();
  await expect(dialog(page)).toBeVisible();
  await lookAt(page, 'lab share');
  await page.goto(home);
  await button(page, 'Preferences').click();
  await expect(dialog(page)).toBeVisible();
  await lookAt(page, 'preferences');
  await page.keyboard.press('Escape');
  await button(page, 'How to play').click();
  await expect(dialog(page).getByText(said(page, 'Take turns to roll the die.'))).toBeVisible();
  await lookAt(page, 'how to play');
  await page.keyboard.press('Escape');
}

test('the pages that need no room, and how few words lead to a game', async ({
  device,
  home,
  party,
}) => {
  const page = await device();
  await lookAtPages(page, home, (_, name) => look(page, `page ${name}`));
  expect(await wordsOn(page)).toBeLessThanOrEqual(50);
  await (await party({ people: ['Ann'] })).enter(page);
  await expect(nameBox(page)).toBeVisible();
  expect(await wordsOn(page)).toBeLessThanOrEqual(25);
});

for (const locale of ['en-GB', 'ar']) {
  test(`the control page, in ${locale}`, async ({ device }) => {
    const server = await controlled({ flags: ['--no-rate-limit'] });
    try {
      const page = await device({ locale, serviceWorkers: 'block' });
      languageOf.set(page.context(), locale.slice(0, 2));
      // The server is on loopback alone, so its address on the wifi is made up.
      await page.route('**/api/control/status', async (route) => {
        const response = await route.fetch().catch(() => null);
        if (!response) return route.abort();
        const json = { ...(await response.json()), lan: ['http://192.168.1.20:3000/'] };
        await route.fulfill({ response, json });
      });
      const lookAt = (name) => look(page, `control ${locale} ${name}`, { axe: locale !== 'ar' });
      await page.goto(`${server.base}control`);
      await expect(headed(page, 'This page is for whoever runs the game')).toBeVisible();
      await lookAt('locked');
      await page.goto(`${server.base}control#key=${server.key}`);
      await expect(button(page, 'Host a game')).toBeVisible();
      await lookAt('empty');

      const kinds = [{ kind: 'dice' }, { kind: 'table' }, { kind: 'drive', title: TITLE }];
      for (let n = 0; n < 30; n++) await hostRoom(server.base, kinds[n % 3]);
      await button(page, 'Invite someone far away').click();
      await expect(button(page, 'Turn the link off')).toBeVisible();
      await page.locator('summary').first().click();
      await lookAt('full');
      await button(page, 'Delete').first().click();
      await lookAt('deleting');
      await server.kill();
      await expect(headed(page, 'The game has stopped')).toBeVisible();
      await lookAt('stopped');
    } finally {
      await server.stop();
    }
  });
}

function walkRooms(sort, names, tableSizes, rules = 'classic') {
  for (const walk of [walkTable, walkDrive, walkDice]) walk({ sort, names, tableSizes, rules });
}

test.describe('with ordinary names', () => walkRooms('ordinary', ORDINARY, [4, 12]));
test.describe('with the longest names', () => walkRooms('longest', LONGEST, [4, 12]));
test.describe('with a snowman', () => walkRooms('snowman', ORDINARY, [4], 'snowman'));
test.describe('with the longest labels', () => walkRooms('own', ORDINARY, [4], WIDEST_OWN));

for (const locale of process.env.BEETLE_TEST_LANGUAGES?.split(',') ?? ['ar', LONGEST_LANGUAGE]) {
  test.describe(`in the language ${locale}`, () => {
    test.use({ locale });
    test('the pages that need no room', async ({ device, home }) => {
      const lookAt = (page, name) => look(page, `page ${locale} ${name}`, { axe: false });
      await lookAtPages(await device(), home, lookAt);
    });
    walkRooms(locale, ORDINARY, [4]);
  });
}
