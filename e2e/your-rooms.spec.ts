import { host, hostPaperDrive } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, menuButton } from './support/locators.ts';
import { agree } from './support/menu.ts';
import { dumpOf } from './support/on-device.ts';
import { expectUsable } from './support/usable.ts';

const roomsOn = (page) => page.getByRole('listitem').getByRole('link');

async function openDrive(page, home, way, title, when) {
  await page.clock.setFixedTime(new Date(when));
  await page.goto(home);
  await (way === 'Paper drive' ? hostPaperDrive(page) : button(page, way).click());
  const box = page.getByRole('textbox', { name: /title|event/i });
  await box.fill(title);
  await box.press('Enter');
  await expect(page.getByRole('banner')).toContainText(title);
}

test('drives on this device are told apart, even once the list of rooms is lost', async ({
  device,
  home,
}) => {
  const page = await device({ timezoneId: 'UTC' });
  await openDrive(page, home, 'Paper drive', 'Harvest <b>supper', '2026-10-03T19:05Z');
  await openDrive(page, home, 'Paper drive', 'Christmas', '2026-12-12T14:30Z');
  const both = [/^Christmas .*12 Dec 2026, 14:30/, /^Harvest <b>supper .*3 Oct 2026, 19:05/];
  await page.goto(home);
  await expect(roomsOn(page)).toHaveText(both);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(roomsOn(page)).toHaveText(both);
  await expectUsable(page);

  await button(page, 'Forget Harvest').click();
  await expect(dialog(page)).toContainText(/Harvest <b>supper .*3 Oct 2026, 19:05/);
  await agree(page);
  await expect(roomsOn(page)).toHaveText([both[0]]);
  expect((await dumpOf(page)).heads).toHaveLength(1);
  await roomsOn(page).click();
  await expect(page.getByRole('banner')).toContainText('Christmas');
});

test('a drive on a server keeps its title, and its date through a visit years later', async ({
  device,
  home,
}) => {
  const page = await device({ timezoneId: 'UTC' });
  await openDrive(page, home, 'Run a Beetle Drive', 'Spring fair', '2026-03-01T10:00Z');
  await page.clock.setFixedTime(new Date('2031-01-01T10:00Z'));
  await page.reload();
  await expect(menuButton(page)).toBeVisible();
  await page.goto(home);
  await expect(roomsOn(page)).toHaveText([/^Spring fair .*1 Mar 2026, 10:00/]);
  await button(page, 'Forget').click();
  await expect(dialog(page)).toContainText(/Spring fair .*1 Mar 2026/);
});

test('no room is dropped from a long list', async ({ device, home }) => {
  const page = await device();
  await page.goto(home);
  await page.evaluate(() => {
    const room = (_, at) => ({ code: `OLD${at}`, kind: 'table', names: [], host: true });
    localStorage['beetle:rooms'] = JSON.stringify(Array.from({ length: 150 }, room));
  });
  await page.route('**/api/rooms/OLD*', (route) => route.abort());
  await host(page, home);
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage['beetle:rooms']).length))
    .toBe(151);
});
