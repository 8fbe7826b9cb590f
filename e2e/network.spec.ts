import { until } from '@beetle/client/testing';
import { join } from './support/actions.ts';
import { interceptLink } from './support/link.ts';
import { heading, nameBox, offlineBanner, recentRolls, rollButton } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { stopClock } from './support/time.ts';
import { expect, test } from './support/troubles.ts';

const BEFORE_A_HEARTBEAT_IS_MISSED_MS = 7500;

/** Ann plays alone through the proxy, and the host's socket watches. */
async function annThrough(proxy, page, room) {
  await page.goto(proxy.via(room.url));
  await join(page, 'Ann');
  await room.order({ type: 'start' });
  await expect(rollButton(page)).toBeEnabled();
}

test('a page gets in though its first upgrade is swallowed, and then gets a WebSocket', async ({
  device,
  party,
  newProxy,
}) => {
  const [page, room, proxy] = await Promise.all([device(), party(), newProxy()]);
  const frames: string[] = [];
  page.on('websocket', (link) => link.on('framesent', ({ payload }) => frames.push(`${payload}`)));
  proxy.swallowUpgrades(1);
  await page.goto(proxy.via(room.url));
  await expect(nameBox(page)).toBeVisible();
  const UPGRADED = '5';
  await expect.poll(() => frames).toContain(UPGRADED);
  await join(page, 'Ann');
  expect(frames.join()).toContain('"join"');
  expect([proxy.seen.swallowed, proxy.abandoned()]).toEqual([1, 0]);
});

test('a page plays on though every upgrade is swallowed, also after a restart', async ({
  device,
  party,
  newProxy,
  server,
}) => {
  const [page, room, proxy] = await Promise.all([device(), party(), newProxy()]);
  proxy.swallowUpgrades();
  await annThrough(proxy, page, room);
  await rollButton(page).click();
  await expect(recentRolls(page)).toHaveCount(1);
  await server.kill();
  await expect(offlineBanner(page)).toBeVisible();
  await server.restart();
  await rollButton(page).click();
  await expect(recentRolls(page)).toHaveCount(2);
  expect(proxy.seen.swallowed).toBe(proxy.seen.upgrades);
});

test('a tap shows up a half-open link in a drive, and is not lost', async ({
  device,
  party,
  newProxy,
}) => {
  const drive = party({ kind: 'drive', pace: 0, timer: 0 });
  const [page, room, proxy] = await Promise.all([device(), drive, newProxy()]);
  await page.clock.install();
  await page.goto(proxy.via(room.url));
  await join(page, 'Ann');
  await room.arrive(['Bob']);
  await room.order({ type: 'start' });
  await expect(rollButton(page)).toBeEnabled();
  await stopClock(page);

  proxy.halfOpen();
  await rollButton(page).click();
  const reconnecting = page.waitForEvent('websocket');
  await page.clock.runFor(BEFORE_A_HEARTBEAT_IS_MISSED_MS);
  await reconnecting;
  await page.clock.resume();
  await until(room.host, ({ state }) => state.game.tables[0].turn === 2);
  await expect(heading(page)).toHaveText('Bob’s turn');
  await expect(offlineBanner(page)).toBeHidden();
});

test('a phone whose link stalls shows no warning, and passes its table’s dice with no download', async ({
  device,
  party,
  newProxy,
}) => {
  const people = ['Bob', 'Cy', 'Di', 'Ed'];
  const drive = party({ kind: 'drive', people, pace: 0, timer: 0 });
  const [page, room, proxy] = await Promise.all([device(), drive, newProxy()]);
  const downloads = [];
  page.on('request', (request) => request.url().includes('transcript') && downloads.push(request));
  await page.goto(proxy.via(room.url));
  await join(page, 'Ann');
  await room.order({ type: 'start' });
  await expect(rollButton(page)).toBeVisible();
  const wasWarned = await page.evaluateHandle(() => {
    const seen = [];
    const look = () =>
      seen.push(...(document.body.textContent.match(/Reconnecting|Could not|busy/g) ?? []));
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    return seen;
  });

  proxy.delay(1000);
  await room.rollRounds(8);
  await expect(page.getByText(/^Closest/)).toBeVisible();
  await room.order({ type: 'end' });
  proxy.delay(0);
  await expect(page.getByRole('region', { name: 'Score card of Ann' })).toBeVisible();
  await menu(page, 'Dice checked');
  await expect(page.getByText('This device worked out 16 rolls for itself')).toBeVisible();
  expect([downloads, await wasWarned.jsonValue()]).toEqual([[], []]);
});

test('a tap that is lost on the way is sent again, though commits and heartbeats arrive', async ({
  device,
  party,
}) => {
  const [page, room] = await Promise.all([device(), party()]);
  const link = await interceptLink(page);
  await room.enter(page, 'Ann');
  await room.order({ type: 'start' });
  await expect(rollButton(page)).toBeEnabled();
  link.mute = true;
  await rollButton(page).click();
  const chatter = setInterval(() => room.host.send({ type: 'lock', locked: true }), 200);
  await expect(recentRolls(page))
    .toHaveCount(1)
    .finally(() => clearInterval(chatter));
  expect(link.lost.join()).toContain('"roll"');
});
