import { must } from '@beetle/client/testing';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, menuButton, rollButton } from './support/locators.ts';
import { agree, control, menu, press, privateLink } from './support/menu.ts';
import { scan } from './support/picture.ts';

const holdings = (socket) => expect.poll(() => socket.view.you);

test('a private link moves a seat once, and only when asked to', async ({ party, device }) => {
  const { url, people } = await party({ people: ['Ann', 'Bob'] });
  const [ann, bob] = people;
  await must(ann, { type: 'reorder', order: [2, 1] });
  await must(ann, { type: 'start' });
  const [old, fresh] = await Promise.all([bob.open(), device()]);
  await menu(old, 'Bob', 'Move to another');
  const link = await privateLink(old);
  expect(link).toMatch(new RegExp(`^${url}#claim=[\\w-]{21}$`));
  expect(await scan(dialog(old))).toBe(link);

  await fresh.goto(link);
  await expect(dialog(fresh)).toHaveAccessibleName('Use this private link?');
  await expect(fresh).toHaveURL(url);
  await press(fresh, 'Not now');
  await holdings(bob).toMatchObject({ seats: [2] });

  // The page is already open, so only its fragment changes.
  await fresh.goto(link);
  await agree(fresh);
  await expect(rollButton(fresh)).toBeEnabled();
  await expect(fresh).toHaveURL(url);
  await holdings(bob).toMatchObject({ seats: [] });
  await expect(dialog(old).getByText('The other device has it')).toBeVisible();

  await old.goto(link);
  await agree(old);
  await expect(dialog(old).getByRole('alert')).toContainText('has been used');
  await old.goto(link.slice(0, -5));
  await expect(dialog(old).getByRole('alert')).toContainText('Part of that link is missing');
});

test('a host hands a seat back, and shares the controls by link', async ({ party, device }) => {
  const { people, arrive } = await party({ people: ['Ann', 'Bob'] });
  const [ann, lost] = people;
  await must(ann, { type: 'start' });
  const again = await arrive(['Bob']);
  await holdings(again).toMatchObject({ seats: [3] });
  const [page, phone] = await Promise.all([ann.open(), device()]);
  await menu(page, 'Players', 'Bob (Online|Away)', 'Hand the seat back', 'Bob \\(2\\)');
  await agree(page);
  await holdings(again).toMatchObject({ seats: [2] });
  await holdings(lost).toMatchObject({ seats: [] });

  await expect(dialog(page)).toBeHidden();
  await menu(page, 'Control from another');
  await phone.goto(await privateLink(page));
  await agree(phone);
  await expect(dialog(phone)).toBeHidden();
  await menu(phone, 'Players', 'Lock the room');
  await menu(page, 'Players');
  await expect(control(page, 'Lock the room')).toBeChecked();
});

test('the home page lists this device’s rooms until they are gone', async ({ party, home }) => {
  const { code, people } = await party({ people: ['Ann', 'Bob'] });
  const page = await people[1].open();
  const rooms = page.getByRole('listitem').getByRole('link');
  const goHome = () => page.getByRole('link', { name: 'Beetle Drive' }).click();
  await goHome();
  await page.getByRole('link', { name: 'Just throw dice' }).click();
  await button(page, 'Share a dice table').click();
  await expect(menuButton(page)).toBeVisible();
  const dice = page.url().slice(-6);
  await page.evaluate(() => {
    const expired = { code: 'AAAAAA', kind: 'table', names: ['Bob'], host: false };
    const known = JSON.parse(localStorage['beetle:rooms']);
    localStorage['beetle:rooms'] = JSON.stringify([...known, expired, null]);
  });

  await page.route('**/api/rooms/*', (route) => route.abort());
  await goHome();
  await expect(rooms).toHaveText(Array(3).fill(/Cannot be reached/));
  await page.unrouteAll();
  await page.goto(home);
  await expect(rooms).toHaveText([
    new RegExp(`^Dice table · ${dice} \\d.*:\\d\\d You are the host In play · 0 players$`),
    new RegExp(`^Beetle · ${code} \\d.*:\\d\\d You are Bob Waiting to begin · 2 players$`),
  ]);

  await button(page, `Forget ${dice}`).click();
  await agree(page);
  await expect(dialog(page)).toBeHidden();
  await page.reload();
  await expect(rooms).toHaveCount(1);
  await rooms.click();
  await menu(page);
  await expect(control(page, 'Bob On this device')).toBeVisible();
});
