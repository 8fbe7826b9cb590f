import { Connection, randomKey } from '@beetle/client';
import {
  button,
  expect,
  host,
  join,
  overflowOf,
  PHONE,
  rollButton,
  test,
} from './support/pages.ts';

const LONGEST = ['W'.repeat(24), '🐞'.repeat(24), 'عبد الرحمن بن عبد العزيز'];
const PROJECTOR = { width: 1920, height: 1080 };
const SCREENS = [PHONE, { width: 640, height: 360 }, { width: 820, height: 1180 }, PROJECTOR];

for (const count of [1, 4, 12]) {
  test(`a game of ${count} with the longest names needs no scrolling`, async ({
    device,
    home,
    server,
  }) => {
    const page = await device();
    const room = await host(page, home);
    await join(page, LONGEST[0]);
    const others = new Connection({ base: server.base, room: room.slice(-6), token: randomKey() });
    for (let seat = 1; seat < count; seat++)
      await others.send({ type: 'join', name: LONGEST[seat % 3] });
    others.close();
    await expect(page.getByRole('list', { name: 'Beetles' }).getByRole('listitem')).toHaveCount(
      count,
    );
    expect((await overflowOf(page)).x).toBe(0);
    await expect(button(page, 'Start')).toBeInViewport({ ratio: 1 });

    const spectator = await device({ viewport: PROJECTOR });
    await spectator.goto(`${room}/watch`);
    await expect(spectator.getByRole('img', { name: 'QR code' })).toBeVisible();
    expect(await overflowOf(spectator)).toEqual({ x: 0, y: 0 });

    await button(page, 'Start').click();
    await rollButton(page).click();
    await expect(spectator.getByRole('log')).toContainText('rolled');
    expect(await overflowOf(spectator)).toEqual({ x: 0, y: 0 });
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      expect(await overflowOf(page), `at ${screen.width} wide`).toEqual({ x: 0, y: 0 });
      await expect(rollButton(page)).toBeInViewport({ ratio: 1 });
    }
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
  const inLobby = await widthsOf('.room-code strong');
  await join(page, 'Ann');
  await button(page, 'Start').click();
  for (const [wide, narrow] of [inLobby, await widthsOf('.chip-code')]) {
    expect([wide > 0, narrow]).toEqual([true, wide]);
  }
});
