import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join as joinPath } from 'node:path';
import { fileURLToPath } from 'node:url';
import { host, join } from './support/actions.ts';
import { test as base, expect } from './support/fixtures.ts';
import { button, menuButton, recentRolls, rollButton } from './support/locators.ts';
import { scan } from './support/picture.ts';
import { beetle } from './support/program.ts';
import { scratchFolder, startBeetle } from './support/server.ts';

const STAND_IN = fileURLToPath(new URL('./support/cloudflared.js', import.meta.url));

const test = base.extend({
  /** Starts a sharing server. Its `tunnel(n)` waits for the stand-in's nth run. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  sharing: async ({}, use) => {
    const folder = scratchFolder();
    const log = joinPath(folder, 'runs');
    writeFileSync(log, '');
    const servers = [];
    const runs = () => readFileSync(log, 'utf8').match(/.+/g) ?? [];
    async function tunnel(n) {
      await expect.poll(() => runs().length).toBeGreaterThanOrEqual(n);
      const [pid, port] = runs()[n - 1].split(' ').map(Number);
      return {
        pid,
        door: `http://127.0.0.1:${port}/`,
        url: `https://stand-in-${port}.trycloudflare.com/`,
      };
    }
    await use(async (env = {}) => {
      servers.push(
        await startBeetle({
          env: { BEETLE_SHARE: '1', BEETLE_CLOUDFLARED: STAND_IN, STAND_IN_LOG: log, ...env },
        }),
      );
      return { ...servers.at(-1), tunnel };
    });
    for (const server of servers) await server.stop();
    rmSync(folder, { recursive: true });
  },
});

const siteOf = async ({ base }) => (await (await fetch(`${base}api/site`)).json()).shareUrl;
const isOpen = ({ door }) =>
  fetch(door).then(
    () => true,
    () => false,
  );

test('the link is announced once it works, and follows the tunnel when that dies', async ({
  sharing,
  device,
}) => {
  const server = await sharing({ STAND_IN_HOLD: '1' });
  const first = await server.tunnel(1);
  const [ann, bob] = [await device(), await device()];
  const room = await host(ann, server.base);
  const path = room.slice(server.base.length);
  await join(ann, 'Ann');
  expect([await siteOf(server), server.output().includes('trycloudflare')]).toEqual([null, false]);

  process.kill(first.pid, 'SIGUSR2');
  await expect.poll(() => scan(ann)).toBe(first.url + path);
  expect(server.output()).toMatch(new RegExp(`${first.url}[^]*200 requests`));
  await bob.goto(first.door + path);
  await join(bob, 'Bob');
  await expect(ann.getByText('2 players here')).toBeVisible();
  const watcher = await device();
  await watcher.goto(`${room}/watch`);
  await expect(menuButton(watcher)).toBeVisible();

  process.kill(first.pid, 'SIGKILL');
  await expect(ann.getByText('The far-away link has stopped')).toBeVisible();
  const second = await server.tunnel(2);
  await expect.poll(() => scan(ann)).toBe(room);
  process.kill(second.pid, 'SIGUSR2');
  await expect(ann.getByText('The far-away link is ready')).toBeVisible();
  await expect.poll(() => scan(watcher)).toBe(second.url + path);
  expect(await watcher.getByText('far-away link').count()).toBe(0);
  await expect.poll(() => scan(ann)).toBe(second.url + path);
  await button(ann, 'Start').click();
  await rollButton(ann).click();
  await expect(recentRolls(ann)).toHaveCount(1);
});

test('the link gives the game, whatever the user has set up for cloudflared', async ({
  sharing,
}) => {
  const other = createServer((_, response) => response.end('Private')).listen(0, '127.0.0.1');
  await once(other, 'listening');
  const home = scratchFolder();
  mkdirSync(joinPath(home, '.cloudflared'));
  const rules = `ingress:\n  - service: http://127.0.0.1:${other.address().port}\n`;
  writeFileSync(joinPath(home, '.cloudflared', 'config.yml'), rules);
  const server = await sharing({ HOME: home, TUNNEL_HELLO_WORLD: '1', TUNNEL_LOGLEVEL: 'error' });
  const { door, url } = await server.tunnel(1);
  await expect.poll(() => siteOf(server)).toBe(url);
  expect(await (await fetch(`${door}healthz`)).text()).toBe('{"status":"ok"}');
  other.close();
  rmSync(home, { recursive: true });
});

test('a link that Cloudflare has forgotten is withdrawn and replaced', async ({ sharing }) => {
  const server = await sharing();
  const first = await server.tunnel(1);
  await expect.poll(() => siteOf(server)).toBe(first.url);
  process.kill(first.pid, 'SIGALRM');
  const second = await server.tunnel(2);
  expect([await siteOf(server), await isOpen(first)]).toEqual([null, false]);
  await expect.poll(() => siteOf(server)).toBe(second.url);
  expect(server.output()).toContain('The public link has stopped');
});

test('a link that is cut off is withdrawn, offered again if it returns, and replaced if not', async ({
  sharing,
}) => {
  const server = await sharing();
  const first = await server.tunnel(1);
  await expect.poll(() => siteOf(server)).toBe(first.url);
  for (const [signal, link] of [
    ['SIGHUP', null],
    ['SIGUSR2', first.url],
    ['SIGHUP', null],
  ]) {
    process.kill(first.pid, signal);
    await expect.poll(() => siteOf(server)).toBe(link);
  }
  await expect.poll(() => isOpen(first), { timeout: 120_000 }).toBe(false);
  const second = await server.tunnel(2);
  await expect.poll(() => siteOf(server)).toBe(second.url);
});

test('each guest has limits of their own, whatever they claim, and no metrics', async ({
  sharing,
}) => {
  const server = await sharing();
  const { door, url } = await server.tunnel(1);
  await expect.poll(() => siteOf(server)).toBe(url);
  const guess = async (guest, n) => {
    const code = `BCD${[...String(n).padStart(3, '0')].map((digit) => 'BCDFGHJKMN'[digit]).join('')}`;
    const headers = { 'x-test-guest': guest, 'x-forwarded-for': `198.51.100.${n}` };
    return (await fetch(`${door}api/rooms/${code}`, { headers })).status;
  };
  for (let n = 0; n < 101; n++) await guess('203.0.113.5', n);
  expect([await guess('203.0.113.5', 200), await guess('203.0.113.6', 200)]).toEqual([429, 404]);
  const metricsAt = async (base) => (await fetch(`${base}metrics`)).status;
  expect([await metricsAt(door), await metricsAt(server.base)]).toEqual([404, 200]);
});

for (const signal of ['SIGINT', 'SIGKILL']) {
  test(`the tunnel ends with a server that gets ${signal}`, async ({ sharing }) => {
    const server = await sharing();
    const tunnel = await server.tunnel(1);
    await expect.poll(() => siteOf(server)).toBe(tunnel.url);
    await server.kill(signal);
    await expect.poll(() => isOpen(tunnel)).toBe(false);
  });
}

test('without cloudflared it says how to get it', async () => {
  const folder = scratchFolder();
  const serve = ['serve', '--share', '--host', '127.0.0.1', '--port', '0', '--data', folder];
  const missing = await beetle(serve, { env: { PATH: folder } });
  expect(missing).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/not found.\s+Install it/),
  });
  expect((await beetle([...serve, '--public-url', 'https://example.org'])).code).toBe(2);
  rmSync(folder, { recursive: true });
});
