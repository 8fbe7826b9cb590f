import { until } from '@beetle/client/testing';
import { expect, test } from './support/fixtures.ts';
import { interceptLink } from './support/link.ts';
import { button, dialog } from './support/locators.ts';
import { agree } from './support/menu.ts';

const namesOf = (seats) => seats.map(({ name }) => name);

/** Bob and Cy share a device that has gone to the home page, and the game is waiting for Bob. */
async function atHomeMidGame({ party, home, page }) {
  const room = await party({ people: ['Ann'], seed: 42 });
  const shared = await room.arrive(['Bob', 'Cy']);
  await room.order({ type: 'start' });
  await room.step();
  await shared.open(page);
  shared.close();
  await page.goto(home);
  await button(page, `Forget ${room.code}`).click();
  return room;
}

test('forgetting a room leaves its seats, so that play goes on', async ({
  party,
  home,
  device,
}) => {
  const page = await device();
  const room = await atHomeMidGame({ party, home, page });
  await agree(page);
  await expect(page.getByText('Your rooms')).toBeHidden();
  await expect.poll(() => namesOf(room.host.view.state.left)).toEqual(['Bob', 'Cy']);
  expect(room.game().turn).toBe(1);
});

test('a room that cannot be left stays listed, and says so', async ({ party, home, device }) => {
  const page = await device();
  await page.clock.install();
  const link = await interceptLink(page);
  const room = await atHomeMidGame({ party, home, page });
  const asked = new Promise((resolve) => {
    const swallow = () => new Promise(() => resolve(null));
    link.beforeNextCommand(swallow);
    link.beforeNextCommand(swallow);
  });
  await agree(page);
  await asked;
  await page.clock.fastForward(15_000);
  await expect(dialog(page).getByRole('alert')).toContainText('Could not leave the room');
  expect(room.host.view.state.left).toEqual([]);

  await agree(page);
  await until(room.host, ({ state }) => state.left.length === 2);
  await expect(page.getByText('Your rooms')).toBeHidden();
});

test('with large text, the question opens at the start of its warning', async ({
  party,
  home,
  device,
}) => {
  const page = await device({ viewport: { width: 360, height: 560 } });
  const room = await atHomeMidGame({ party, home, page });
  await page.keyboard.press('Escape');
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await button(page, `Forget ${room.code}`).click();
  await expect(dialog(page).locator('[data-safe]')).toBeFocused();
  const body = dialog(page).locator('[role=alert] + div');
  expect(await body.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeGreaterThan(100);
  expect(await body.evaluate((it) => it.scrollTop)).toBe(0);
});
