import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { hostRoom } from '@beetle/client/testing';
import { controlled } from './support/control.ts';
import { test as base, expect } from './support/fixtures.ts';
import { button, heading } from './support/locators.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  owned: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      const server = await controlled(options);
      servers.push(server);
      return { ...server, link: `${server.base}control#key=${server.key}` };
    });
    for (const server of servers) await server.stop();
  },
});

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'latin1');
}

/** The answer is not taken until the second half of a double tap has passed. */
const confirm = (page, name) =>
  button(page, name).and(page.locator('[aria-disabled=false]')).click();

test('a parent hosts, finds a room again, backs up and stops', { tag: '@main' }, async ({
  owned,
  device,
}) => {
  const server = await owned({ flags: ['--host-password', 'marrow'] });
  const [page, other] = [await device(), await device()];
  const sent = [];
  page.on('request', (request) =>
    sent.push(request.url().split('#')[0], request.headers().referer),
  );
  await page.goto(server.link);
  await expect(page).toHaveURL(`${server.base}control`);
  await page.reload();
  await button(page, 'Host a game').click();
  await expect(page).toHaveURL(/\/r\/\w{6}$/);
  const code = page.url().slice(-6);

  await other.goto(server.link);
  await button(other, 'Open as host').click();
  await expect(other).toHaveURL(page.url());
  await expect
    .poll(() => other.evaluate(() => localStorage['beetle:rooms']))
    .toContain('"host":true');
  await Promise.all([page.goBack(), other.goBack()]);
  expect(JSON.parse(await saved(page, 'Export')).room).toBe(code);
  expect(await saved(page, 'Save a backup')).toMatch(/^SQLite format 3/);
  await button(page, 'Delete').click();
  await confirm(page, 'Yes, delete it');
  await expect(other.getByText('No rooms yet.')).toBeVisible();

  const kept = await page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return [
      ...all.flat().map(({ url }) => url),
      JSON.stringify(localStorage),
      document.body.innerHTML,
    ];
  });
  expect([...kept, ...sent].join()).not.toContain(server.key);

  await button(page, 'Stop the game').click();
  await confirm(page, 'Yes, stop it');
  for (const each of [page, other]) await expect(heading(each)).toHaveText('The game has stopped');
  await server.restart();
  await expect(heading(page)).toHaveText('This page needs unlocking again');
  await page.goto(server.link);
  await expect(button(page, 'Host a game')).toBeVisible();
});

test('a program that takes the port learns nothing of use from an open page', async ({
  owned,
  browser,
}) => {
  const [server, page] = [await owned(), await browser.newPage()];
  await page.goto(server.link);
  await expect(button(page, 'Host a game')).toBeVisible();
  const learnt = [];
  await server.restart(async () => {
    const stranger = createServer(({ headers }, response) => {
      if (headers.authorization) learnt.push(headers.authorization.split(' ')[1]);
      response.end('Another program');
    }).listen(new URL(server.base).port, '127.0.0.1');
    await expect.poll(() => learnt.length).toBeGreaterThan(0);
    learnt.push(await page.evaluate(() => sessionStorage['beetle:control-key']));
    await page.close();
    stranger.close().closeAllConnections();
    await once(stranger, 'close');
  });
  for (const secret of new Set(learnt)) {
    const headers = { authorization: `Bearer ${secret}` };
    expect((await fetch(`${server.base}api/control/status`, { headers })).status).toBe(401);
  }
});

test('a page with no key, or an old one, says what to do', async ({ owned, device }) => {
  const [server, page] = [await owned(), await device()];
  await page.goto(`${server.base}control`);
  const enter = async (text) => {
    await page.getByLabel('Control key').fill(text);
    await button(page, 'Unlock').click();
  };
  await enter('żuk');
  await expect(page.getByText('That is not the key')).toBeVisible();
  await enter(` ${server.link} `);
  await expect(button(page, 'Host a game')).toBeVisible();

  await server.restart(async () =>
    writeFileSync(join(server.data, 'control.key'), 'a new+key & more\r\n'),
  );
  await expect(heading(page)).toHaveText('This page needs unlocking again');
  await page.goto(`${server.base}control#key=${encodeURIComponent('a new+key & more')}`);
  await expect(button(page, 'Host a game')).toBeVisible();
});

test('the link for someone far away is turned on and off, and a missing cloudflared is explained', async ({
  owned,
  device,
}) => {
  const [server, page] = [await owned(), await device()];
  await page.goto(server.link);
  await button(page, 'Invite someone far away').click();
  await expect(page.getByText(/^https:.*trycloudflare\.com\/$/)).toBeVisible();
  await button(page, 'Turn the link off').click();
  await confirm(page, 'Yes, turn it off');
  await expect(button(page, 'Invite someone far away')).toBeVisible();

  await page.goto((await owned({ env: { BEETLE_CLOUDFLARED: join(server.data, 'none') } })).link);
  await button(page, 'Invite someone far away').click();
  await expect(page.getByRole('link', { name: /Download cloudflared/ })).toBeVisible();
});

test('another site’s page can do nothing, even in the owner’s browser and with the key', async ({
  owned,
  browser,
}) => {
  const server = await owned();
  const { room } = await hostRoom(server.base);
  const site = createServer((_, response) => response.end('Another site')).listen(0, '127.0.0.1');
  await once(site, 'listening');
  const page = await browser.newPage();
  await page.goto(server.link);
  await expect(button(page, 'Delete')).toBeVisible();
  await page.goto(`http://127.0.0.1:${site.address().port}/`);
  const outcomes = await page.evaluate(
    ([url, key]) => {
      const tries = [
        { mode: 'no-cors', credentials: 'include' },
        { headers: { authorization: `Bearer ${key}` } },
      ];
      return Promise.all(
        tries.map((init) =>
          fetch(url, { method: 'POST', ...init }).then(
            ({ ok }) => ok,
            () => false,
          ),
        ),
      );
    },
    [`${server.base}api/control/rooms/${room}/delete`, server.key],
  );
  expect([...outcomes, (await (await server.ask('status')).json()).roomCount]).toEqual([
    false,
    false,
    1,
  ]);
  await page.close();
  site.close();
});
