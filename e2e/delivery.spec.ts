import { gzipSync } from 'node:zlib';
import { host, join, startPair } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { button, recentRolls, rollButton } from './support/locators.ts';
import { startPrefixProxy } from './support/prefix-proxy.ts';

/** Gzipped bytes. */
const BUDGETS = { script: 60_000, stylesheet: 9000 };

test('the lobby is within its budgets, and fetches the game before it starts', async ({
  device,
  home,
}) => {
  const page = await device({ isNew: true });
  const loaded = { script: [], stylesheet: [] };
  page.on('response', (response) =>
    loaded[response.request().resourceType()]?.push(response.body()),
  );
  await host(page, home);
  await join(page, 'Ann');
  for (const [type, budget] of Object.entries(BUDGETS)) {
    const sizes = (await Promise.all(loaded[type])).map((body) => gzipSync(body).length);
    expect(sizes).not.toEqual([]);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(budget);
  }

  const fetched = page.waitForResponse(/assets\/Game-/);
  const guest = await device();
  await guest.goto(page.url());
  await join(guest, 'Bob');
  await fetched;
  await button(page, 'Start').click();
  await rollButton(page).click();
  await expect(recentRolls(page)).toHaveCount(1);
});

test('it works behind a proxy that adds a prefix and blocks WebSocket', async ({
  device,
  server,
}) => {
  const proxy = await startPrefixProxy(server.port);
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
