import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { host, join, startPair } from './support/actions.ts';
import { insecureBase } from './support/chromium.ts';
import { expect, test } from './support/fixtures.ts';
import { button, recentRolls, rollButton } from './support/locators.ts';

const SCRIPT_BUDGET = 60_000;
const PREFIX = '/beetle/';

/** Serves the game at the prefix and nothing elsewhere. It passes no WebSockets on. */
async function startProxy(port: number) {
  const strays: string[] = [];
  const proxy = createServer((incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    if (!url.startsWith(PREFIX)) {
      strays.push(url);
      outgoing.writeHead(404).end();
      return;
    }
    const target = { host: '127.0.0.1', port, path: url.slice(PREFIX.length - 1), method, headers };
    const forwarded = request(target, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  proxy.on('upgrade', (_request, socket) => socket.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const home = new URL(PREFIX, insecureBase((proxy.address() as AddressInfo).port)).href;
  return { home, strays, stop: () => proxy.close().closeAllConnections() };
}

test('the lobby is within the script budget, and the game needs no more', async ({
  device,
  home,
}) => {
  const page = await device();
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.headers()['content-type']?.includes('javascript')) scripts.push(response.body());
  });
  await host(page, home);
  await join(page, 'Ann');
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes).not.toEqual([]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(SCRIPT_BUDGET);

  await button(page, 'Start').click();
  await rollButton(page).click();
  await expect(recentRolls(page)).toHaveCount(1);
  expect(scripts).toHaveLength(sizes.length);
});

test('it works behind a proxy that adds a prefix and blocks WebSocket', async ({
  device,
  server,
}) => {
  const proxy = await startProxy(server.port);
  try {
    const { room, ann, bob } = await startPair(device, proxy.home);
    expect(room.slice(0, -6)).toBe(`${proxy.home}r/`);
    await rollButton(ann).click();
    await expect(rollButton(bob)).toBeEnabled();
    await bob.goto(`${room}/watch`);
    await expect(recentRolls(bob)).toHaveCount(1);
    await expect(bob.getByRole('link', { name: room })).toHaveAttribute('href', room);
    expect(proxy.strays).toEqual([]);
  } finally {
    proxy.stop();
  }
});
