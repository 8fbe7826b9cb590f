import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join as joinPath } from 'node:path';
import { fileURLToPath } from 'node:url';
import { houseRules } from '@beetle/engine/testing';
import type { Locator, Page } from '@playwright/test';
import { host, join } from './support/actions.ts';
import { insecureBase } from './support/chromium.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, heading, menuButton, nameBox, qrCode } from './support/locators.ts';
import { control, menu } from './support/menu.ts';
import { examine, scan } from './support/picture.ts';
import { PROGRAM, scratchFolder, startBeetle } from './support/server.ts';

const SIX_PARTS = houseRules('eye 1 head', 'antenna 1', 'leg 1', 'tail 1', 'head 1', 'body 1');

/** As Chrome does it: neighbouring text is joined, and swapped for <font> elements. Into capitals. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  document.body.normalize();
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (text.parentElement.closest('font, svg, [translate="no"]')) continue;
    const [outer, inner] = [document.createElement('font'), document.createElement('font')];
    text.replaceWith(outer);
    outer.append(inner);
    inner.append(text.data.toUpperCase());
  }
}

const wordsOf = async (page: Page) =>
  (await page.locator('main > :has(h1)').textContent()).toUpperCase();

test('a translated page says what an untranslated one does, through a whole game', async ({
  party,
  device,
}) => {
  const room = await party({ seed: 42, rules: SIX_PARTS, people: ['Ann', 'Bob'] });
  const [plain, translated] = await Promise.all([device(), device()]);
  for (const page of [plain, translated]) await room.enter(page);
  async function compare() {
    const both = () => Promise.all([plain, translated].map(wordsOf));
    await expect(async () => {
      const [expected, shown] = await both();
      expect(shown).toBe(expected);
    }).toPass({ timeout: 20_000, intervals: [20] });
    await translated.evaluate(translate);
  }
  await translated.evaluate(translate);
  await room.order({ type: 'start' });
  await expect(heading(translated)).toContainText('Ann');
  while (room.host.view.state.phase === 'playing') {
    await compare();
    await room.step();
  }
  await expect(heading(plain)).toContainText('wins');
  await expect(heading(translated)).toHaveText(await heading(plain).innerText(), {
    ignoreCase: true,
  });
  // What has not changed is still translated.
  await expect(translated.locator('header [aria-haspopup]')).toHaveText('MENU');
});

/** Composes text, and presses a key that is meant for the input method, in either browser's order. */
async function compose(box: Locator, text: string, key: string, order: 'Chrome' | 'Safari') {
  const input = await box.page().context().newCDPSession(box.page());
  const press = () =>
    input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  await box.fill('');
  await input.send('Input.imeSetComposition', { text, selectionStart: 0, selectionEnd: 0 });
  if (order === 'Chrome') await press();
  await input.send('Input.insertText', { text });
  if (order === 'Safari') await press();
}

for (const order of ['Chrome', 'Safari'] as const) {
  test(`keys that end composing in ${order}’s way do nothing else`, async ({ device, home }) => {
    const page = await device();
    await page.goto(home);
    const code = page.getByRole('textbox', { name: 'code' });
    await compose(code, 'あ', 'Enter', order);
    await expect(code).toHaveAttribute('aria-invalid', 'false');
    await button(page, 'Host a game').click();
    await menu(page, 'Game settings', 'Practise with a seed');
    await compose(page.getByRole('textbox', { name: 'Seed' }), '４', 'Enter', order);
    await page.keyboard.insertText('２');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Seed 42 fixes the dice')).toBeVisible();
    await page.keyboard.press('Escape');

    await compose(nameBox(page), '美', 'Enter', order);
    await page.keyboard.insertText('咲');
    await page.keyboard.press('Enter');
    await expect(nameBox(page)).toBeHidden();
    await menu(page, '美咲', 'Rename');
    const name = dialog(page).getByRole('textbox');
    await compose(name, 'み', 'Escape', order);
    await compose(name, 'さ', 'Enter', order);
    await page.keyboard.insertText('き');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('main')).toContainText('さき');
  });
}

test('the QR code stays dark on white whatever colours the browser forces', async ({
  device,
  home,
}) => {
  const page = await device({ colorScheme: 'dark' });
  await page.addInitScript(() => localStorage.setItem('beetle:theme', 'light'));
  const room = await host(page, home);
  async function expectScannable() {
    const picture = await qrCode(page).screenshot();
    const { white } = await examine(page, picture, { white: 0xffffff });
    expect(white).toBeGreaterThan(0.4);
    expect(await scan(page)).toBe(room);
  }
  const emulation = await page.context().newCDPSession(page);
  await emulation.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await expectScannable();
  await emulation.send('Emulation.setAutoDarkModeOverride', { enabled: false });
  await page.emulateMedia({ forcedColors: 'active' });
  await expectScannable();
});

test('the Menu, first opened during an outage, arrives when the server is back', async ({
  device,
  home,
  server,
}) => {
  const page = await device();
  await host(page, home);
  await join(page, 'Ann');
  await server.kill();
  await menuButton(page).click();
  // With no server, a reload would leave the game for the browser's error page.
  await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Try again').click()]);
  await expect(button(page, 'Start')).toBeVisible();
  await server.restart();
  await expect(control(page, 'Ann')).toBeVisible();

  await page.reload();
  await menu(page);
});

/** Gives every script another name, as a new release does. */
function renameScripts(web: string) {
  const assets = joinPath(web, 'assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  const renamed = (text: string) =>
    scripts.reduce((result, name) => result.replaceAll(name, `new-${name}`), text);
  for (const path of [...scripts.map((name) => joinPath(assets, name)), `${web}/index.html`]) {
    const text = readFileSync(path, 'utf8');
    for (const ending of ['', '.br', '.gz']) rmSync(path + ending, { force: true });
    writeFileSync(renamed(path), renamed(text));
  }
}

test('the Menu opens in a page from before an upgrade', async ({ device }) => {
  const folder = scratchFolder();
  const root = fileURLToPath(new URL('../', import.meta.url));
  cpSync(dirname(PROGRAM), `${folder}/dist`, { recursive: true });
  for (const name of ['node_modules', 'package.json'])
    symlinkSync(root + name, `${folder}/${name}`);
  const server = await startBeetle({ command: [process.execPath, `${folder}/dist/beetle.js`] });
  try {
    const page = await device();
    await host(page, insecureBase(server.port));
    await join(page, 'Ann');
    renameScripts(`${folder}/dist/web`);
    await server.restart();
    await menuButton(page).click();
    await expect(control(page, 'Ann')).toBeVisible();
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});

test('a part that never arrives reloads the page only once', async ({ device, home }) => {
  const page = await device();
  await page.route('**/assets/TableMenu-*.js', (route) => route.abort());
  await host(page, home);
  let loads = 0;
  page.on('load', () => loads++);
  await Promise.all([page.waitForEvent('load'), menuButton(page).click()]);
  await expect(button(page, 'Try again')).toBeVisible();
  await join(page, 'Ann');
  await button(page, 'Start').click();
  await expect(heading(page)).toHaveText('Your turn!');
  expect(loads).toBe(1);
});

test('a part whose styles did not arrive is never drawn without them', async ({ device, home }) => {
  const page = await device();
  await host(page, home);
  await page.route('**/assets/*.css', (route) => route.abort(), { times: 1 });
  await menuButton(page).click();
  await expect(dialog(page)).toHaveCSS('display', 'flex');
  await expect(button(page, 'Invite')).toHaveCSS('flex-direction', 'column');
});

/** Lets a page believe that the server is newer, by changing each snapshot on its way. */
async function pretendNewer(page: Page, change) {
  await page.route('**/socket.io/**', (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (!String(message).startsWith('42["snapshot"')) return socket.send(message);
      const [type, snapshot] = JSON.parse(String(message).slice(2));
      socket.send(`42${JSON.stringify([type, change(snapshot)])}`);
    });
  });
}

test('a page that meets a newer log reloads once, and then carries on', async ({
  device,
  party,
}) => {
  const room = await party({});
  const page = await device();
  await pretendNewer(page, (snapshot) => ({ ...snapshot, v: 99 }));
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto(room.url);
  await expect.poll(() => loads).toBe(2);
  await join(page, 'Ann');
  await menu(page);
  expect(loads).toBe(2);
});

test('a page that cannot draw a room reloads once, and then offers a way on', async ({
  browser,
  party,
}) => {
  const room = await party({});
  const page = await browser.newPage();
  let kind = 'tournament';
  await pretendNewer(page, (snapshot) => ({ ...snapshot, state: { ...snapshot.state, kind } }));
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto(room.url);
  await expect.poll(() => loads).toBe(2);
  await expect(heading(page)).toHaveText('Something went wrong on this page');
  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await expect(button(page, 'Host a game')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Reload')).toBeVisible();
  kind = 'table';
  await button(page, 'Reload').click();
  await join(page, 'Ann');
  expect(loads).toBe(3);
  await page.close();
});
