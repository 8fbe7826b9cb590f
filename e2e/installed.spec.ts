// The game as a browser keeps it: the service worker, the Home Screen and downloads.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { host, join } from './support/actions.ts';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, heading, nameBox } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { startOnDevice } from './support/on-device.ts';

const offer = (page) => page.getByRole('link', { name: 'Download for offline (for a laptop)' });
const homeLink = (page) => page.getByRole('link', { name: 'Go to the home page' });
const workersOf = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

async function install(page, server) {
  await page.goto(server.base);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Gives the game's port to another program for as long as `work` takes. */
async function withOther(server, answer, work) {
  await server.kill();
  const other = createServer(answer).listen(server.port, '127.0.0.1');
  await once(other, 'listening');
  try {
    await work();
  } finally {
    other.closeAllConnections();
    await once(other.close(), 'close');
  }
}

const send = (response, status) =>
  response
    .writeHead(status, { 'content-type': 'text/html', 'x-content-type-options': 'nosniff' })
    .end('<h1>Another program</h1>');

/** Longer than the service worker waits. */
const SLOW_MS = 3500;
const slowly = (response) => setTimeout(send, SLOW_MS, response, 200);

const OTHERS = {
  'answers everything': (_, response) => send(response, 200),
  'fails at everything': (_, response) => send(response, 500),
  'has a slow page': ({ url }, response) => (url === '/' ? slowly(response) : send(response, 404)),
  'is slow at everything': (_, response) => slowly(response),
};

for (const [name, answer] of Object.entries(OTHERS)) {
  test(`the worker gives way to another program that ${name}`, async ({ device, server }) => {
    const page = await device();
    await install(page, server);
    await startOnDevice(page);
    await withOther(server, answer, async () => {
      await page.goto(server.base, { waitUntil: 'commit' });
      await expect(heading(page)).toHaveText('Another program', { timeout: 6 * SLOW_MS });
      await expect.poll(() => workersOf(page)).toBe(0);
      await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
    });
    await server.restart();
    await install(page, server);
    await server.kill();
    await page.reload();
    await expect(page.getByRole('link', { name: 'on this device' })).toContainText('In play');
  });
}

test('it stays for a proxy whose server is down', async ({ device, server }) => {
  const page = await device();
  await install(page, server);
  await withOther(
    server,
    (_, response) => send(response, 502),
    async () => {
      await page.reload();
      await startOnDevice(page);
      expect(await workersOf(page)).toBe(1);
    },
  );
});

test('the offline file is offered only while there is a server to send it', async ({
  device,
  server,
}) => {
  const page = await device();
  await install(page, server);
  await page.reload();
  expect((await download(offer(page))).bytes.length).toBeGreaterThan(500_000);
  await server.kill();
  await offer(page).click();
  await expect(page.getByText('The file did not arrive')).toBeVisible();
  await Promise.all([
    page.waitForEvent('requestfailed', (r) => r.url().endsWith('api/site')),
    page.reload(),
  ]);
  await expect(button(page, 'Preferences')).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
  // Firefox asks for a download as it does for a page.
  await expect(page.goto(`${server.base}beetle-drive.html`)).rejects.toThrow('CONNECTION_REFUSED');
});

for (const [away, here] of [
  ['Host a game', 'Play on this device'],
  ['Run a Beetle Drive', 'Paper drive'],
]) {
  test(`${here} works while ${away} hangs, and a late answer takes nobody away`, async ({
    device,
    home,
  }) => {
    const page = await device();
    const hanging = new Promise((resolve) => page.route('**/api/rooms', resolve));
    await page.goto(home);
    await button(page, away).click();
    await expect(button(page, away)).toBeDisabled();
    await expect(button(page, here)).toBeEnabled();
    await button(page, here).click();
    await expect(page).toHaveURL(/r\/here-/);
    await (await hanging).continue();
    await page.waitForFunction(() =>
      Object.keys(localStorage).some((key) => /token:\w+$/.test(key)),
    );
    expect(page.url()).toMatch(/r\/here-/);
  });
}

test('over plain http, each sort of download says that the browser may ask', async ({
  device,
  party,
  home,
  server,
}) => {
  const page = await device();
  const notice = (within) => within.getByText('Your browser may ask');
  await page.goto(home);
  await download(offer(page));
  await expect(notice(page)).toBeInViewport();
  await heading(page).click();
  await expect(notice(page)).toBeHidden();

  const room = await party({ kind: 'drive', people: ['Ann', 'Bob'] });
  for (const type of ['start', 'end']) await room.order({ type });
  await page.goto(`${room.url}/results`);
  await download(button(page, 'Download for Excel'));
  await expect(notice(page)).toBeInViewport();
  await room.host.open(page);
  await menu(page);
  await download(dialog(page).getByRole('link', { name: 'CSV' }));
  await expect(notice(dialog(page))).toBeInViewport();

  await page.goto(server.base);
  await download(offer(page));
  await expect(notice(page)).toHaveCount(0);
});

test('it installs as an app, whose dead ends have a way home', async ({ device, home, server }) => {
  const manifest = await (await fetch(`${server.base}manifest.webmanifest`)).json();
  expect(manifest.display).toBe('standalone');
  const page = await device();
  await page.route('**/assets/Lab-*.js', (route) => route.abort());
  for (const path of ['lab', 'nowhere', 'r/AAAAAA', 'cards']) {
    await page.goto(home + path);
    // A page whose script does not arrive reloads itself once before it gives up.
    if (path === 'lab')
      await page.waitForFunction(
        () => performance.getEntriesByType('navigation')[0].type === 'reload',
      );
    await homeLink(page).click();
    await expect(button(page, 'Host a game')).toBeVisible();
  }
});

function countAsks() {
  navigator.storage.persist = async () => {
    sessionStorage.asks = Number(sessionStorage.asks ?? 0) + 1;
  };
}
const asksOf = (page) => page.evaluate(() => Number(sessionStorage.asks ?? 0));

test('persistence is asked for once there is something to keep', async ({
  device,
  party,
  server,
}) => {
  const room = await party({});
  const page = await device();
  await page.addInitScript(countAsks);
  await page.goto(`${server.base}r/${room.code}`);
  await expect(nameBox(page)).toBeVisible();
  expect(await asksOf(page)).toBe(0);
  await join(page, 'Ann');
  await expect.poll(() => asksOf(page)).toBe(1);
});

test('Firefox, which prompts, is asked once, and only for a game on this device', async ({
  device,
  server,
}) => {
  const page = await device({ userAgent: 'Mozilla/5.0 Gecko/20100101 Firefox/140.0' });
  await page.addInitScript(countAsks);
  await host(page, server.base);
  await join(page, 'Ann');
  expect(await asksOf(page)).toBe(0);
  await page.goto(server.base);
  await startOnDevice(page);
  expect(await asksOf(page)).toBe(1);
});
