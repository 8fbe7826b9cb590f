// The name box that a guest has before the scripts and the room arrive.
import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import { button, heading, menuButton, nameBox } from './support/locators.ts';

const early = (page) => page.locator('#early');
const namesIn = (room) => room.host.view.state.seats.map(({ name }) => name);

/** Opens an address with the matching scripts held back. Resolves to a way to let them through. */
async function openHeld(page, url: string, scripts = /assets\/.*\.js/) {
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(scripts, (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState !== 'loading');
  return async () => {
    release();
    await expect(early(page)).toHaveCount(0);
  };
}

async function joinEarly(page, url: string, name: string) {
  const arrive = await openHeld(page, url);
  await nameBox(page).fill(name);
  await button(page, 'Join').click();
  await expect(early(page).getByRole('status')).toContainText('Joining', { useInnerText: true });
  await arrive();
  return page;
}

test('what is typed early carries over, with the cursor', { tag: '@main' }, async ({
  party,
  device,
}) => {
  const room = await party();
  const page = await device();
  const arrive = await openHeld(page, room.url);
  await nameBox(page).pressSequentially('Bb');
  await page.keyboard.press('Enter');
  // More typing takes the press back.
  await page.keyboard.type('y');
  for (let times = 0; times < 2; times++) await page.keyboard.press('ArrowLeft');
  await arrive();
  await page.keyboard.type('ob\n');
  await expect.poll(() => namesIn(room)).toEqual(['Bobby']);
});

for (const kind of ['table', 'drive', 'dice']) {
  test(`an early Join takes one seat, in a room of the kind ${kind}`, async ({ party, device }) => {
    const room = await party({ kind });
    const page = await joinEarly(await device(), room.url, 'Bob');
    await expect(nameBox(page)).toBeHidden();
    await page.reload();
    await expect(menuButton(page)).toBeVisible();
    expect(namesIn(room)).toEqual(['Bob']);
  });
}

test('the box stays while a drive’s own screen is on its way', async ({ party, device }) => {
  const room = await party({ kind: 'drive' });
  const page = await device();
  const arrive = await openHeld(page, room.url, /assets\/DriveRoom.*\.js/);
  await nameBox(page).pressSequentially('B');
  await expect(menuButton(page)).toBeVisible();
  await page.keyboard.type('o');
  await arrive();
  await page.keyboard.type('b');
  await expect(nameBox(page)).toHaveValue('Bob');
});

test('with a list of names, an early Join takes only an exact match', async ({ party, device }) => {
  const room = await party({ kind: 'drive' });
  await room.order({ type: 'add-paper', names: ['Ann Lee', 'Bob Rees'] });
  const ann = await joinEarly(await device(), room.url, 'Ann');
  await expect(button(ann, 'Ann Lee')).toBeVisible();
  await joinEarly(await device(), room.url, 'bob rees');
  await expect(button(ann, 'Bob Rees')).toBeHidden();
  await expect(nameBox(ann)).toHaveValue('Ann');
  expect(namesIn(room)).toEqual(['Ann Lee', 'Bob Rees']);
});

test('a locked or missing room says so, and the name is kept', async ({ party, device, home }) => {
  const room = await party();
  await room.order({ type: 'lock', locked: true });
  const page = await joinEarly(await device(), room.url, 'Bob');
  await expect(nameBox(page)).toBeHidden();
  await room.order({ type: 'lock', locked: false });
  await expect(nameBox(page)).toHaveValue('Bob');
  expect(namesIn(room)).toEqual([]);

  const lost = await joinEarly(await device(), `${home}r/AAAAAA`, 'Bob');
  await expect(heading(lost)).toHaveText('That room is not here');
});

test('nobody but a new guest is shown it', async ({ party, device, home }) => {
  const room = await party({ people: ['Ann'] });
  const page = await device();
  await room.host.open(page);
  await page.goto('about:blank');
  const unknown = `${home}r/AAAAAA`;
  const others = [home, `${unknown}/watch`, `${home}r/here-AAAAAA`, `${unknown}#private`];
  for (const url of [room.url, `${home}r/${room.code.toLowerCase()}`, ...others]) {
    const arrive = await openHeld(page, url);
    await expect(early(page)).toHaveJSProperty('hidden', true);
    await arrive();
  }
  const scriptless = await device({ javaScriptEnabled: false });
  await scriptless.goto(room.url);
  await expect(early(scriptless)).toBeHidden();
});

test('it is in the guest’s language, whose catalogue is already on its way', async ({
  party,
  device,
}) => {
  const room = await party();
  for (const [code, direction] of Object.entries({ ar: 'rtl', cy: 'ltr' })) {
    const file = new URL(`../apps/web/src/i18n/${code}.json`, import.meta.url);
    const page = await device();
    const asked = page.waitForRequest(new RegExp(`language-${code}-`));
    const arrive = await openHeld(page, `${room.url}?lang=${code}`);
    const { yourName, join } = JSON.parse(readFileSync(file, 'utf8')).room;
    await expect(early(page).getByLabel(yourName)).toBeVisible();
    await expect(early(page).getByRole('button')).toHaveText(join);
    await expect(early(page)).toHaveCSS('direction', direction);
    await asked;
    await arrive();
  }
});
