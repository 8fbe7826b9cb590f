import { host, join } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import {
  LONGEST_NAME,
  NO_SCROLL,
  overflowOf,
  PHONE,
  PROJECTOR,
  SIDEWAYS,
} from './support/layout.ts';
import { button, card, qrCode, rollButton } from './support/locators.ts';

const LONGEST = [LONGEST_NAME, '🐞'.repeat(24), 'عبد الرحمن بن عبد العزيز'];
const SCREENS = [PHONE, SIDEWAYS, { width: 820, height: 1180 }, PROJECTOR];

for (const count of [1, 4, 12]) {
  test(`a game of ${count} with the longest names needs no scrolling`, async ({
    device,
    party,
  }) => {
    const room = await party();
    const page = await room.host.open();
    await join(page, LONGEST[0]);
    const others = Array.from({ length: count - 1 }, (_, index) => LONGEST[(index + 1) % 3]);
    (await room.arrive(others)).close();
    await expect(card(page, '')).toHaveCount(count);
    expect((await overflowOf(page)).x).toBe(0);
    await expect(button(page, 'Start')).toBeInViewport({ ratio: 1 });

    const spectator = await device({ viewport: PROJECTOR });
    await spectator.goto(`${room.url}/watch`);
    await expect(qrCode(spectator)).toBeVisible();
    expect(await overflowOf(spectator)).toEqual(NO_SCROLL);

    await button(page, 'Start').click();
    await rollButton(page).click();
    await expect(spectator.getByRole('log')).toContainText('rolled');
    expect(await overflowOf(spectator)).toEqual(NO_SCROLL);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      expect(await overflowOf(page), `at ${screen.width} wide`).toEqual(NO_SCROLL);
      await expect(rollButton(page)).toBeInViewport({ ratio: 1 });
    }
  });
}

test('in a drive with drawing, a small phone has room for the faces above Roll', async ({
  party,
}) => {
  const people = ['Ann', 'Bob', 'Cy', LONGEST_NAME];
  const room = await party({ kind: 'drive', people, drawing: true, pace: 0, timer: 0 });
  await room.order({ type: 'start' });
  await room.rollRounds(5);
  const page = await room.people[1].open();
  await expect(rollButton(page)).toBeVisible();
  for (const height of [560, 600, 640]) {
    await page.setViewportSize({ width: 360, height });
    expect(await overflowOf(page), `at ${height} high`).toEqual(NO_SCROLL);
  }
});

for (const [count, viewport, least] of [
  [8, PROJECTOR, 220],
  [5, { width: 1024, height: 768 }, 125],
] as const) {
  test(`${count} beetles are large on a screen ${viewport.width} wide`, async ({
    party,
    device,
  }) => {
    const room = await party();
    await room.seatWithHost(Array.from({ length: count }, (_, index) => `Guest ${index}`));
    await room.order({ type: 'start' });
    const wall = await device({ viewport });
    await wall.goto(`${room.url}/watch`);
    await expect(card(wall, '')).toHaveCount(count);
    const { width, height } = await card(wall, 'Guest 0').locator('.frame').boundingBox();
    expect(Math.min(width, height)).toBeGreaterThan(least);
    expect(await overflowOf(wall)).toEqual(NO_SCROLL);
  });
}

test('a room code takes the same room whichever letters it has', async ({ device, home }) => {
  const page = await device();
  const widthsOf = (selector) =>
    page.locator(selector).evaluate((code) =>
      ['WWWWWW', 'JJJJJJ'].map((text) => {
        code.firstChild.nodeValue = text;
        return code.getBoundingClientRect().width;
      }),
    );
  await host(page, home);
  await button(page, 'Show the code').click();
  const inLobby = await widthsOf('strong[translate=no]');
  await join(page, 'Ann');
  await button(page, 'Start').click();
  await page.setViewportSize(PROJECTOR);
  await expect(rollButton(page)).toBeVisible();
  for (const [wide, narrow] of [inLobby, await widthsOf('header [translate=no]')]) {
    expect([wide > 0, narrow]).toEqual([true, wide]);
  }
});
