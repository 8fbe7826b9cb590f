import { expect, test } from './support/fixtures.ts';
import { LAPTOP, PHONE } from './support/layout.ts';
import { button, menuButton, nameBox } from './support/locators.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });

for (const [kind, viewport] of [
  ['table', PHONE],
  ['drive', LAPTOP],
  ['dice', LAPTOP],
]) {
  test(`a guest who watches a ${kind} before joining comes back to the name that they typed`, async ({
    party,
    device,
  }) => {
    const room = await party({ kind, people: ['Ann'] });
    const page = await room.enter(await device({ viewport }));
    await nameBox(page).fill('Siân');
    await link(page, 'Watch').click();
    await expect(link(page, 'Back to game')).toBeInViewport();
    await page.reload();
    await link(page, 'Back to game').click();
    await expect(nameBox(page)).toHaveValue('Siân');
    await button(page, 'Join').click();
    await expect.poll(() => room.host.view.state.seats[1]?.name).toBe('Siân');

    const projector = await device({ viewport });
    await projector.goto(`${room.url}/watch`);
    await expect(menuButton(projector)).toBeVisible();
    await expect(link(projector, 'Back to game')).toHaveCount(0);
  });
}
