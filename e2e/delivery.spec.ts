import { host, join, startPair } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { button, recentRolls, rollButton } from './support/locators.ts';
import { startPrefixProxy } from './support/prefix-proxy.ts';

test('the lobby fetches the game before it starts', async ({ device, home }) => {
  const page = await device();
  await host(page, home);
  await join(page, 'Ann');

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
