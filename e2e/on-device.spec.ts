import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join as joinPath } from 'node:path';
import { audit } from '@beetle/engine';
import { join, SHORT_RULES } from './support/actions.ts';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP } from './support/layout.ts';
import { button, dialog, heading, qrCode, recentRolls, rollButton } from './support/locators.ts';
import { agree, control, menu, openReplay } from './support/menu.ts';
import { dumpOf, rollToWin, SINGLE_FILE, startOnDevice } from './support/on-device.ts';
import { startPrefixProxy } from './support/prefix-proxy.ts';
import { PROGRAM, startBeetle } from './support/server.ts';
import { expectUsable } from './support/usable.ts';

const SHORT = `?rules=${SHORT_RULES}`;

const link = (page, name) => page.getByRole('link', { name });
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function expectDiceAndLab(page) {
  await link(page, 'Just throw dice').click();
  await page.reload();
  await page.getByRole('button', { name: 'Throw', exact: true }).click();
  await expect(page.getByText('You threw').first()).toBeVisible();
  await link(page, 'Beetle Drive').click();
  await link(page, 'Probability lab').click();
  await button(page, '10,000 games').click();
  await expect(page.getByText(/^10,000 games, 4 players/)).toBeVisible();
}

test('the single file plays to a win through a reload, asks for nothing, and offers no link', {
  tag: '@main',
}, async ({ device, home }) => {
  expect(statSync(new URL(SINGLE_FILE)).size).toBeLessThan(1_500_000);
  const page = await device();
  await page.goto(home);
  const { name, text } = await download(link(page, 'Download for offline'));
  expect(name).toBe('beetle-drive.html');
  expect(text).toBe(readFileSync(new URL(SINGLE_FILE), 'utf8'));
  const asked = [];
  page.on(
    'request',
    (request) => /^(file|data|blob):/.test(request.url()) || asked.push(request.url()),
  );
  await page.context().setOffline(true);
  await page.goto(SINGLE_FILE + SHORT);
  await expect(button(page, 'Host a game')).toHaveCount(0);
  await expectUsable(page);
  await startOnDevice(page);
  await rollButton(page).click();
  await expect(recentRolls(page)).toHaveCount(1);
  await page.reload();
  await expect(recentRolls(page)).toHaveCount(1);
  await rollToWin(page);
  await menu(page);
  await expect(control(page, '(Invite|Control from|Lock)')).toHaveCount(0);
  await expect(page.getByText(/Dice checked|Checking/)).toHaveCount(0);
  await link(page, 'Replay').click();
  await expect(heading(page)).toHaveText('Replay of game 1');
  await expect(button(page, 'Copy link')).toHaveCount(0);
  const { commits } = JSON.parse((await download(button(page, 'Download JSON'))).text);
  expect(audit(commits)).toMatchObject({ fault: null, games: [{ checked: true }] });

  await page.goto(SINGLE_FILE);
  await button(page, 'Forget').click();
  await agree(page);
  await expect(dialog(page)).toBeHidden();
  expect(await dumpOf(page)).toMatchObject({ entries: [], heads: [] });
  await expectDiceAndLab(page);
  expect(asked).toEqual([]);
});

test('two tabs that both press Roll make one game, with computers and house rules', async ({
  device,
  home,
}) => {
  const one = await device();
  await one.goto(home + SHORT);
  await button(one, 'Play on this device').click();
  await join(one, 'Ann');
  await expect(qrCode(one)).toHaveCount(0);
  await button(one, 'Add a computer').click();
  await menu(one, 'Game settings', 'Everyone at once');
  await one.keyboard.press('Escape');
  await button(one, 'Start').click();
  const two = await one.context().newPage();
  await two.goto(one.url());
  await expect(rollButton(two)).toBeEnabled();
  await Promise.all([one, two].map(rollToWin));
  expect(await heading(two).innerText()).toBe(await heading(one).innerText());
  const commits = (await dumpOf(one)).entries.map(([[, seq], text]) => ({
    seq,
    ...JSON.parse(text),
  }));
  expect(audit(commits)).toMatchObject({ fault: null, games: [{ checked: true }] });
});

test('a paper drive runs from the file, with the projector in a second window', async ({
  device,
}) => {
  const desk = await device({ viewport: LAPTOP });
  await desk.goto(SINGLE_FILE);
  await button(desk, 'Run a Beetle Drive').click();
  await desk.getByLabel('Number of games').fill('1');
  await button(desk, 'Add a list of names').click();
  await desk.getByRole('textbox', { name: 'Names' }).fill('Ann\nBob\nCy\nDi\nEd');
  await button(desk, 'Add 5 players').click();
  const [wall] = await Promise.all([
    desk.context().waitForEvent('page'),
    link(desk, 'Open the big screen').click(),
  ]);
  await expect(wall.getByRole('list', { name: 'Table 2' })).toContainText('Ed');
  await expect(qrCode(wall)).toHaveCount(0);
  await button(desk, 'Start').click();
  await menu(desk, 'End game');
  await agree(desk);
  await expect(wall.getByText('Waiting for these tables')).toBeVisible();
  await desk.getByRole('textbox', { name: 'Ann' }).focus();
  await desk.keyboard.type('3\n9\n4\n12\n7\n');
  await button(desk, 'Show them all').click();
  await expect(wall.getByRole('list', { name: 'Final ranking' }).locator('.name')).toHaveText([
    'Di',
    'Bob',
    'Ed',
    'Cy',
    'Ann',
  ]);
  expect((await download(link(desk, 'Results as CSV'))).text).toContain('1,Di,12,0,12');
});

test('blocked or full storage is said plainly, and a roll is kept once there is room', async ({
  device,
  home,
}) => {
  const blocked = await device();
  await blocked.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await blocked.goto(home);
  await button(blocked, 'Play on this device').click();
  await expect(blocked.getByText('not letting the game save')).toBeVisible();

  const page = await device();
  await page.goto(home);
  await startOnDevice(page);
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...given) {
      if (!window.hasRoom) throw new DOMException('', 'QuotaExceededError');
      return add.apply(this, given);
    };
  });
  await rollButton(page).click();
  await expect(page.getByText('This device is full')).toBeVisible();
  await expect(recentRolls(page)).toHaveCount(0);
  await page.evaluate('window.hasRoom = true');
  await expect(recentRolls(page)).toHaveCount(1);
});

test('a lost connection to storage offers Reload, which works with no server', async ({
  device,
  server,
}) => {
  const page = await device();
  await page.goto(server.base);
  await isKept(page);
  await startOnDevice(page);
  await rollButton(page).click();
  await expect(recentRolls(page)).toHaveCount(1);
  await server.kill();
  await page.evaluate(() => {
    const fail = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
    IDBDatabase.prototype.transaction = indexedDB.open = fail;
  });
  await rollButton(page).click();
  await expect(page.getByText('lost touch with its saved games')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await rollButton(page).click();
  await expect(recentRolls(page).nth(1)).toBeVisible();
});

test('after one visit under a sub-path, it all works with no server', async ({
  device,
  server,
}) => {
  const proxy = await startPrefixProxy(server.port);
  const page = await device();
  await page.goto(proxy.secureHome + SHORT);
  await isKept(page);
  proxy.stop();
  await page.context().setOffline(true);
  await page.reload();
  await startOnDevice(page);
  await page.reload();
  await expect(rollButton(page)).toBeEnabled();
  await rollToWin(page);
  await page.goto(proxy.secureHome);
  await expectDiceAndLab(page);
  expect(proxy.strays).toEqual([]);
});

/** Makes a build into another, in which every file has a new name and the home page new words. */
function upgrade(web) {
  const assets = joinPath(web, 'assets');
  const names = readdirSync(assets).filter((name) => !/\.(br|gz)$/.test(name));
  const renamed = (name) => name.replace(/(\.\w+)$/, '2$1');
  const rewritten = (file) =>
    names
      .reduce((text, name) => text.replaceAll(name, renamed(name)), readFileSync(file, 'latin1'))
      .replace('Just throw dice', 'Newer dice');
  const files = names.map((name) => [
    joinPath(assets, renamed(name)),
    rewritten(joinPath(assets, name)),
  ]);
  for (const name of readdirSync(assets)) rmSync(joinPath(assets, name));
  for (const name of ['index.html', 'offline.js'])
    files.push([joinPath(web, name), rewritten(joinPath(web, name))]);
  for (const [file, text] of files) writeFileSync(file, text, 'latin1');
}

test('an upgrade reaches the next visit, and leaves a game under way with its own files', async ({
  device,
}) => {
  const copy = joinPath(dirname(PROGRAM), '..', '.cache', `upgrade-${process.pid}`);
  cpSync(dirname(PROGRAM), copy, { recursive: true });
  const server = await startBeetle({ command: [process.execPath, joinPath(copy, 'beetle.js')] });
  try {
    const old = await device();
    await old.goto(server.base + SHORT);
    await isKept(old);
    await startOnDevice(old);
    await old.evaluate('window.neverReloaded = true');
    await server.restart(async () => upgrade(joinPath(copy, 'web')));

    const next = await old.context().newPage();
    const takenOver = old.evaluate(
      () =>
        new Promise((done) =>
          navigator.serviceWorker.addEventListener('controllerchange', () => done(true)),
        ),
    );
    await next.goto(server.base);
    await expect(link(next, 'Newer dice')).toBeVisible();
    await takenOver;
    await server.kill();
    await rollToWin(old);
    await openReplay(old);
    await expect(heading(old)).toHaveText('Replay of game 1');
    expect(await old.evaluate('window.neverReloaded')).toBe(true);

    await next.reload();
    await expect(link(next, 'Newer dice')).toBeVisible();
    await link(next, 'on this device').click();
    await expect(heading(next)).toContainText('wins');
  } finally {
    await server.stop();
    rmSync(copy, { recursive: true });
  }
});
