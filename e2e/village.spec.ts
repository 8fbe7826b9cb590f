import { once } from 'node:events';
import { request } from 'node:https';
import { freePort } from '@beetle/server/testing/redis';
import { join, play, SHORT_RULES, seat, useSeed } from './support/actions.ts';
import { composedVariables, startCaddy } from './support/caddy.ts';
import { insecureBase } from './support/chromium.ts';
import { test as base, expect } from './support/fixtures.ts';
import { button, dialog, menuButton } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { startBeetle } from './support/server.ts';
import { expectUsable } from './support/usable.ts';

const PASSWORD = 'marrow bunting tombola';
const KEY = 'the-control-key-of-this-test';
const NAME = `St Mary's <b>"Hall"</b> & $& Green`;
const NOTICE = 'https://example.org/notice?a=1&b=%22';

const test = base.extend({
  /** The server as the compose file sets it up, behind the Caddyfile. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
  village: async ({}, use) => {
    const port = await freePort();
    const { host: domain, hostname } = new URL(insecureBase(port));
    const env = composedVariables({
      BEETLE_DOMAIN: domain,
      BEETLE_HOST_PASSWORD: PASSWORD,
      BEETLE_CONTROL_KEY: KEY,
    });
    const server = await startBeetle({ env });
    const caddy = await startCaddy(domain, server.port);
    const ask = async (path, { headers = {}, body = undefined, from = '127.0.0.1' } = {}) => {
      const to = { host: '127.0.0.1', port, path, servername: hostname, ca: caddy.authority };
      const sent = request({
        ...to,
        method: body ? 'POST' : 'GET',
        headers: { host: domain, ...headers },
        localAddress: from,
        agent: false,
      }).end(JSON.stringify(body));
      const [response] = await Promise.race([once(sent, 'response'), once(sent, 'upgrade')]);
      response.socket.destroy();
      return response.statusCode;
    };
    await use({ origin: `https://${domain}`, server, ask });
    await Promise.all([caddy.stop(), server.stop()]);
  },
});

const passwordBox = (page) => page.getByLabel('Host password');
const inRoom = (page) => expect(page).toHaveURL(/\/r\/[\w-]+$/);

async function givePassword(page, password = PASSWORD) {
  await expect(passwordBox(page)).toBeFocused();
  await passwordBox(page).fill(password);
  await button(page, 'Continue').click();
}

test('behind Caddy, a game is played over https and wss', async ({
  village: { origin, server },
  device,
}) => {
  const secure = () => device({ ignoreHTTPSErrors: true });
  const ann = await secure();
  const sockets = new Set();
  ann.on('websocket', (socket) =>
    socket.once('framereceived', () => sockets.add(new URL(socket.url()).origin)),
  );
  await ann.goto(origin);
  await button(ann, 'Host a game').click();
  await givePassword(ann);
  await expect(menuButton(ann)).toBeVisible();
  await useSeed(ann, '0');
  await join(ann, 'Ann');
  await expect(ann.getByText(ann.url())).toBeVisible();
  const guests = await seat(secure, ann.url(), ['Bob', 'Cy', 'Di']);
  await button(ann, 'Start').click();
  await play([ann, ...guests], 0, 8);
  await server.restart();
  await play([ann, ...guests], 8, 103);
  await expect(ann.getByText('Cy wins').first()).toBeVisible();
  expect([...sockets]).toEqual([origin.replace('https', 'wss')]);
  expect(server.output()).not.toContain(PASSWORD);
});

test('behind Caddy, addresses and origins are judged rightly, and the metrics are hidden', {
  tag: '@main',
}, async ({ village: { origin, ask } }) => {
  const open = (password, options) =>
    ask('/api/rooms', { body: { token: 'a'.repeat(32), kind: 'table', password }, ...options });
  const upgrade = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  };
  const connect = (headers) =>
    ask('/socket.io/?EIO=4&transport=websocket', { headers: { ...upgrade, ...headers } });
  const foreign = { origin: 'https://other.test', 'x-forwarded-host': 'other.test' };
  expect(await open(PASSWORD, { headers: { origin } })).toBe(201);
  expect(await open(PASSWORD, { headers: foreign })).toBe(403);
  expect([await connect({ origin }), await connect(foreign)]).toEqual([101, 400]);

  expect(await ask('/metrics')).toBe(404);
  expect(await ask('/metrics', { headers: { authorization: `Bearer ${KEY}` } })).toBe(200);

  const statuses = [];
  for (let n = 0; n <= 20; n++) {
    statuses.push(await open('guess', { headers: { 'x-forwarded-for': `192.0.2.${n}` } }));
  }
  expect(statuses).toEqual([...Array(20).fill(403), 429]);
  // Only Linux has more than one address on loopback.
  if (process.platform === 'linux') expect(await open(PASSWORD, { from: '127.0.0.2' })).toBe(201);
});

test.describe('with a password, a name and a notice', () => {
  test.use({ flags: ['--host-password', PASSWORD, '--site-name', NAME, '--notice-url', NOTICE] });

  test('the home page shows the name as text, and links to the notice', async ({
    device,
    home,
  }) => {
    const page = await device();
    await page.goto(home);
    await expect(page.getByText(NAME, { exact: true })).toBeVisible();
    await expect(page).toHaveTitle(`${NAME} · Beetle Drive`);
    await expect(page.getByRole('link', { name: 'site notice' })).toHaveAttribute('href', NOTICE);
    await expectUsable(page);
  });

  for (const [path, name] of [
    ['', 'Run a Beetle Drive'],
    ['dice', 'Share a dice table'],
    [`?rules=${SHORT_RULES}`, 'Host a game'],
  ]) {
    test(`${name}, at /${path.slice(0, 6)}, asks once`, async ({ device, home }) => {
      const page = await device();
      await page.goto(home + path);
      await button(page, name).click();
      await givePassword(page);
      await inRoom(page);
      await page.goto(home + path);
      await button(page, name).click();
      await inRoom(page);
    });
  }

  test('a wrong one is said to be wrong, and a game on this device needs none', async ({
    device,
    home,
  }) => {
    const page = await device();
    await page.goto(home);
    await button(page, 'Host a game').click();
    await expect(passwordBox(page)).toHaveAttribute('type', 'password');
    await givePassword(page, 'marrow');
    await expect(dialog(page)).toContainText('That is not the host password');
    await expectUsable(page);
    await page.goBack();
    await expect(dialog(page)).toBeHidden();
    await button(page, 'Play on this device').click();
    await inRoom(page);
  });
});

test('once the password has changed, a rehearsal asks for the new one', async ({ device }) => {
  const env = { BEETLE_HOST_PASSWORD: PASSWORD };
  const server = await startBeetle({ env });
  try {
    const page = await device();
    await page.goto(insecureBase(server.port));
    await expect(page.getByRole('link', { name: 'site notice' })).toBeHidden();
    await button(page, 'Run a Beetle Drive').click();
    await givePassword(page);
    await expect(menuButton(page)).toBeVisible();
    const first = page.url();
    env.BEETLE_HOST_PASSWORD = 'another one';
    await server.restart();
    await menu(page, 'Rehearse', 'Open a fresh drive');
    await givePassword(page, 'another one');
    await expect(page).not.toHaveURL(first);
    await expect(dialog(page)).toBeHidden();
  } finally {
    await server.stop();
  }
});
