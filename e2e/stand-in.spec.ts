import { must, until } from '@beetle/client/testing';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';
import { control, menu, press } from './support/menu.ts';
import { keepNotices } from './support/time.ts';

test.use({ flags: ['--take-over-after=0'] });

/** Bob takes over while Ann, the host, is away. `comeBack` connects her again. */
async function takenOver({ party }, kind = 'table') {
  const room = await party({ kind, people: ['Ann', 'Bob', 'Cy'] });
  const [host, bob] = room.people;
  const page = await bob.open();
  await keepNotices(page);
  host.close();
  await button(page, 'Take over').click();
  await expect(page.getByText('You are standing in for the host')).toBeVisible();
  return { room, page, bob, comeBack: () => room.arrive([], room.hostToken) };
}

for (const kind of ['table', 'drive']) {
  test(`a stand-in at a ${kind} is offered only what they may do`, async ({ party }) => {
    const { page, bob } = await takenOver({ party }, kind);
    await menu(page);
    await expect(control(page, 'Players')).toBeVisible();
    await expect(control(page, 'Delete')).toHaveCount(0);
    await expect(button(page, 'Control from')).toHaveCount(0);
    await press(page, 'Players');
    await expect(control(page, 'Be the only host')).toHaveCount(0);
    await press(page, 'Cy');
    await expect(control(page, '(Remove|Hand the seat back)')).toHaveCount(2);
    await expect(control(page, 'Make host')).toHaveCount(0);

    const takingAway = control(page, '(Remove|Hand the seat back|Make host|Put .* list)');
    await menu(page, 'Players', 'Ann');
    await expect(control(page, 'Mark as left')).toBeVisible();
    await expect(takingAway).toHaveCount(0);
    await must(bob, { type: 'leave', seat: 1 });
    await expect(control(page, 'Mark as back')).toBeVisible();
    await until(bob, ({ presence }) => !presence.online.includes(1));
    await expect(takingAway).toHaveCount(0);

    await menu(page, 'Bob', 'Move to another device');
    await expect(page.getByText('#claim=')).toBeVisible();
  });
}

test('someone is told when they lose the host’s controls, or gain them in full', async ({
  party,
}) => {
  const { page, comeBack } = await takenOver({ party });
  const host = await comeBack();
  await must(host, { type: 'sole-host' });
  await expect(page.getByText('You no longer have the host’s controls')).toBeVisible();
  await must(host, { type: 'pass-host', seat: 2 });
  await expect(page.getByText('You are a host now')).toBeVisible();
  await menu(page);
  await expect(control(page, 'Delete')).toBeVisible();
});

test('a host’s saved link makes a stand-in’s device a full host', async ({ party }) => {
  const { room, page } = await takenOver({ party });
  await page.goto(`${room.url}#host=${room.hostToken}`);
  await press(page, 'Yes');
  await expect(page.getByText('You are a host now')).toBeVisible();
});
