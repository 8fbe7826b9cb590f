import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { button, dialog } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { finished, headed, NAMES, phoneOf, podium, watch } from './support/prizes.ts';

const hush = (page: Page) => page.getByText('Eyes on the big screen');

test('the desk and the phones follow the host’s projector', async ({ party }) => {
  const room = await finished(party);
  const [desk, phone] = [await room.host.open(), await phoneOf(room, 3)];
  const wall = await watch(await room.host.open(), room);
  await expect(hush(phone)).toBeVisible();
  await button(wall, 'Next award').dblclick({ delay: 100 });
  for (const award of ['Booby prize', 'The winners of games', 'Third place', 'Second place']) {
    for (const page of [desk, phone])
      await expect(page.getByText(`On the projector: ${award}`)).toBeVisible();
    await expect(podium(phone)).toBeHidden();
    await expect(
      headed(wall, award.replace('The winners of games', 'Who shouted “Beetle!”')),
    ).toBeVisible();
    await button(wall, 'Next award').click();
  }
  await expect(headed(wall, 'Champion')).toBeVisible();
  await expect(podium(phone)).toContainText('AnnChampion');
  await wall.reload();
  await button(wall, 'Next award').click();
  await expect(podium(wall)).toBeVisible();
  await expect(button(desk, 'Give the prizes again')).toBeVisible();
});

test('an award of the organiser’s own is a surprise, and then is everywhere', {
  tag: '@main',
}, async ({ party, device }) => {
  const title = '<b>Best</b> hat & {scarf}';
  const room = await finished(party);
  const [desk, phone] = [await room.host.open(), await phoneOf(room, 3)];
  const wall = await watch(await device(), room);
  const results = await watch(await device(), room, 'results');
  await room.order({ type: 'show-award', award: 'third' });

  await button(desk, 'Your own awards').click();
  await button(desk, 'Add an award').click();
  await button(desk, 'Save the award').click();
  await expect(desk.getByText('Give the award a title.')).toBeVisible();
  await desk.getByLabel('Title of the award').fill('Best cap');
  await dialog(desk).getByRole('textbox').last().fill('malgorzata');
  await desk.getByRole('checkbox').check();
  await desk.reload();
  await menu(desk, 'Your own awards', 'Add an award');
  await desk.getByRole('checkbox', { name: 'Ann', exact: true }).check();
  await button(desk, 'Save the award').click();
  await dialog(desk).getByRole('button', { name: 'Best cap' }).click();
  await desk.getByLabel('Title of the award').fill(title);
  await button(desk, 'Save the award').click();
  await expect(dialog(desk).getByRole('button', { name: title })).toContainText(`${NAMES[1]}, Ann`);
  await desk.keyboard.press('Escape');

  await button(phone, 'Show me now').click();
  await expect(podium(phone)).toBeVisible();
  await expect(headed(wall, 'Third place')).toBeVisible();
  for (const page of [phone, wall, results]) await expect(page.getByText(title)).toHaveCount(0);
  const pack = await watch(await room.host.open(), room, 'print');
  await expect(headed(pack, title)).toHaveCount(2);

  await button(desk, `Show next: ${title}`).click();
  for (const page of [wall, phone]) await expect(headed(page, title)).toBeVisible();
  await expect(wall.getByRole('listitem')).toHaveText([NAMES[1], 'Ann']);
  await expect(results.getByRole('definition').last()).toHaveText(`${NAMES[1]}, Ann`);
  await expect(button(desk, 'Show next: Second place')).toBeVisible();

  await menu(desk, 'Your own awards');
  await dialog(desk).getByRole('button', { name: title }).click();
  await button(desk, 'Take this award back').click();
  await button(desk, 'Yes, take it back').click();
  await expect(button(desk, 'Add an award')).toBeVisible();
  await expect(wall.getByText('And the prizes go to…')).toBeVisible();
  for (const page of [phone, results, pack]) await expect(page.getByText(title)).toHaveCount(0);
});

test('changing an award keeps what another host has changed meanwhile', async ({ party }) => {
  const room = await finished(party);
  const give = (seats) => room.order({ type: 'give-award', title: 'Best cap', seats });
  await give([1, 2, 3]);
  const desk = await room.host.open();
  await menu(desk, 'Your own awards', 'Best cap');
  await desk.getByLabel('Title of the award').fill('Best hat');
  await desk.getByRole('checkbox', { name: 'Ann', exact: true }).uncheck();
  await give([1, 2, 7]);
  await expect(desk.getByRole('checkbox', { name: NAMES[6] })).toBeChecked();
  await button(desk, 'Save the award').click();
  await expect
    .poll(() => room.host.view.state.ownAwards)
    .toEqual([{ title: 'Best hat', seats: [2, 7] }]);
});

test('a guest’s projector keeps in step, and nobody waits for prizes that are not being given', async ({
  party,
  device,
}) => {
  const room = await finished(party);
  const [phone, wall] = [await device(), await device()];
  for (const page of [phone, wall]) await page.clock.install();
  await phoneOf(room, 3, phone);
  await watch(wall, room);
  await room.order({ type: 'show-award', award: 'third' });
  await expect(headed(wall, 'Third place')).toBeVisible();
  await expect(wall.getByRole('main').getByRole('button')).toHaveCount(0);
  await expect(phone.getByText('On the projector: Third place')).toBeVisible();

  for (const page of [phone, wall]) await page.clock.fastForward('03:01');
  await expect(podium(phone)).toBeVisible();
  await button(wall, 'Show them all').click();
  await expect(podium(wall)).toBeVisible();

  await room.order({ type: 'show-award', award: 'second' });
  await expect(headed(wall, 'Second place')).toBeVisible();
  await expect(hush(phone)).toBeVisible();
});

test.describe('once the host has gone', () => {
  test.use({ flags: ['--no-rate-limit', '--take-over-after=1'] });

  test('a phone does not wait for the prizes', async ({ party, device }) => {
    const room = await finished(party);
    const phone = await phoneOf(room, 3);
    await watch(await device(), room);
    await expect(hush(phone)).toBeVisible();
    room.host.close();
    await expect(podium(phone)).toBeVisible();
  });
});
