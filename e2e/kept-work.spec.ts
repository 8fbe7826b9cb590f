import { until } from '@beetle/client/testing';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { interceptLink } from './support/link.ts';
import { button, dialog, nameBox } from './support/locators.ts';
import { menu, press } from './support/menu.ts';

const namesIn = ({ state }) => state.seats.map(({ name }) => name);

const STORAGES = {
  sound: () => {},
  full: () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...entry) {
      if (this === localStorage) throw new DOMException('Full', 'QuotaExceededError');
      setItem.apply(this, entry);
    };
  },
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  },
};

for (const [name, spoil] of Object.entries(STORAGES)) {
  test(`with ${name} storage, a name outlasts a reload as typed and as sent`, async ({
    party,
    device,
  }) => {
    const room = await party({ people: ['Bob'] });
    const page = await device();
    await page.addInitScript(spoil);
    const link = await interceptLink(page);
    await room.enter(page);
    await nameBox(page).fill('Siân');
    await page.reload();
    await expect(nameBox(page)).toHaveValue('Siân');
    link.mute = true;
    await button(page, 'Join').click();
    await page.reload();
    expect(namesIn(await until(room.host, ({ state }) => state.joins > 1))).toEqual([
      'Bob',
      'Siân',
    ]);
    await expect(nameBox(page)).toBeHidden();
  });
}

/** Ann asks for a new name, which never arrives, and closes the page. */
async function renameUnheard(party, device) {
  const room = await party({ people: ['Bob'] });
  const page = await device();
  const link = await interceptLink(page);
  await room.enter(page, 'Ann');
  await menu(page, 'Ann', 'Rename');
  await dialog(page).getByRole('textbox').fill('<b>Annie');
  link.mute = true;
  await press(page, 'Save');
  await page.goto('about:blank');
  return { room, page };
}

test('work that would undo something newer is shown, through reloads, until it is settled', async ({
  party,
  device,
}) => {
  const { room, page } = await renameUnheard(party, device);
  await room.order({ type: 'rename', seat: 2, name: 'Anna' });
  await page.goto(room.url);
  await expect(dialog(page)).toContainText('A new name for Ann: <b>Annie');
  await expectAccessible(page);
  await page.reload();
  await expect(dialog(page)).toContainText('held back');
  expect(namesIn(room.host.view)).toEqual(['Bob', 'Anna']);
  await press(page, 'Save it anyway');
  await until(room.host, (view) => namesIn(view).includes('<b>Annie'));
  await expect(dialog(page)).toBeHidden();
});

test('a reload with no server says what is kept, and a refusal is then shown with its reason', async ({
  party,
  device,
}) => {
  const { room, page } = await renameUnheard(party, device);
  await room.order({ type: 'lock-names', locked: true });
  let isDown = true;
  await page.routeWebSocket(/socket\.io/, (link) =>
    isDown ? link.close() : link.connectToServer(),
  );
  await page.route(/socket\.io\/\?/, (route) => (isDown ? route.abort() : route.continue()));
  await page.goto(room.url);
  await expect(page.getByText('1 change is kept on this device')).toBeVisible({ timeout: 15_000 });
  isDown = false;
  await expect(dialog(page)).toContainText(/Annie.*stopped/, { timeout: 15_000 });
  await press(page, 'Discard');
  await expect(dialog(page)).toBeHidden();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('work:');
});
