import { must, until } from '@beetle/client/testing';
import { nextSeating } from '@beetle/engine';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP } from './support/layout.ts';
import { interceptLink } from './support/link.ts';
import { button, dialog, menuButton } from './support/locators.ts';
import { agree, control, menu, press, privateLink } from './support/menu.ts';

test.use({ flags: [] });

const NAMES = [null, 'Ann', 'Bob', 'Cy', 'Di', 'Éva', 'Flo', 'Gus'];

const group = (page, name) => dialog(page).getByRole('group', { name, exact: true });
const radio = (page, within, name) => group(page, within).getByRole('radio', { name, exact: true });
const games = (page) => dialog(page).getByRole('textbox', { name: 'Number of games' });
const stateWhen = async (socket, check) => (await until(socket, ({ state }) => check(state))).state;

test('an organiser sets up on a laptop, rehearses from a phone and begins afresh', async ({
  device,
  home,
}) => {
  const laptop = await device({ viewport: LAPTOP });
  await laptop.goto(home);
  await button(laptop, 'Run a Beetle Drive').click();
  await menu(laptop, 'Game settings');
  await laptop.getByRole('radio', { name: 'Quick' }).check();
  await games(laptop).fill('3');
  await radio(laptop, 'Pace', 'Off').check();
  await radio(laptop, 'Turn timer', '20 s').check();
  await menu(laptop, 'Control from another device');
  const link = await privateLink(laptop);

  const phone = await device();
  const { received } = await interceptLink(phone);
  await phone.goto(link);
  await press(phone, 'Yes');
  await expect(dialog(phone)).toBeHidden();
  await menu(phone, 'Rehearse', 'Add 40', 'Add 40');
  await expect(dialog(phone)).toContainText('80 computer players');
  await press(phone, 'Add 8');
  await expect(dialog(phone)).toContainText('88 computer players');
  await expectAccessible(phone, 'dialog');
  await press(phone, 'Remove all');
  await agree(phone);
  await expect(dialog(phone)).toContainText('0 computer players, 0 in all');
  expect(received.filter((message) => message.includes('rate-limited'))).toEqual([]);

  await press(phone, 'Open a fresh drive');
  await expect(phone).not.toHaveURL(laptop.url());
  await expect(dialog(phone)).toBeHidden();
  await expect(menuButton(phone)).toBeVisible();
  await menu(phone, 'Game settings');
  await expect(games(phone)).toHaveValue('3');
  await expect(radio(phone, 'Pace', 'Off')).toBeChecked();
  await expect(radio(phone, 'Turn timer', '20 s')).toBeChecked();
  await expect(dialog(phone).getByRole('radio', { name: 'Quick' })).toBeChecked();
});

test('between games, players are moved, swapped, shuffled, renamed and removed', async ({
  party,
}) => {
  const { host } = await party({ kind: 'drive', people: NAMES });
  const page = await host.open();
  const chairs = (table) => group(page, `Table ${table}`).getByRole('button');
  await menu(page, 'Tables', 'Ann');
  await expectAccessible(page, 'dialog');
  await press(page, 'Free chair');
  await expect(chairs(2)).toHaveText(['Éva', 'Flo', 'Gus', 'Ann']);
  await press(page, 'Bob');
  await expect(control(page, 'Free chair')).toBeHidden();
  await press(page, 'Swap with Flo');
  await expect(chairs(1)).toHaveText(['Flo', 'Cy', 'Di']);
  expect(nextSeating(await stateWhen(host, ({ plan }) => plan[0]?.[0] === 6))).toEqual([
    [6, 3, 4],
    [5, 2, 7, 1],
  ]);

  await menu(page, 'Players', 'Gus', 'Rename');
  await dialog(page).getByRole('textbox', { name: 'New name' }).fill('Angus');
  await press(page, 'Save');
  await expect(control(page, 'Rename')).toBeFocused();
  await press(page, 'Back', 'Cy', 'Remove');
  await expect(dialog(page)).toContainText('points go from every screen');
  await agree(page);
  await stateWhen(host, ({ seats }) => seats.length === 6);
  await must(host, { type: 'add-computers', names: Array.from({ length: 194 }, () => 'Bot') });
  await menu(page, 'Tables');
  await expect(dialog(page).getByRole('group')).toHaveCount(50);
  await chairs(50).last().click();
  await expect(dialog(page).getByRole('textbox')).toBeInViewport();
  await press(page, 'Back');
  await expect(chairs(50).last()).toBeInViewport();
  await dialog(page).getByRole('textbox').fill('eva');
  await expect(dialog(page).getByRole('group')).toHaveText([/^Table 2ÉvaBobAngusAnn$/]);

  const before = nextSeating(host.view.state);
  await press(page, 'Shuffle');
  await agree(page);
  const after = nextSeating(await stateWhen(host, ({ plan }) => plan.length === 0));
  expect(after.slice(2)).not.toEqual(before.slice(2));
  expect(after.flat().sort()).toEqual(before.flat().sort());
});

test('a game is paused, rolled in and ended, and the drive cut short and lengthened', async ({
  party,
}) => {
  const options = { kind: 'drive', games: 37, pace: 150, timer: 123_000 };
  const { host } = await party({ ...options, people: NAMES });
  await must(host, { type: 'start' });
  const page = await host.open();
  await menu(page, 'Game settings');
  await expect(games(page)).toHaveValue('37');
  await expect(radio(page, 'Pace', '0.15 s')).toBeChecked();
  await expect(radio(page, 'Turn timer', '123 s')).toBeChecked();
  await expectAccessible(page, 'dialog');
  await press(page, 'Back', 'Tables');
  await expect(group(page, 'Table 2')).toContainText('Éva');
  await expect(control(page, 'Éva').or(control(page, 'Shuffle'))).toHaveCount(0);

  await menu(page, 'Players', 'Éva', 'Take their turn', 'Back', 'Flo', 'Auto-roll');
  const { game } = await stateWhen(host, ({ game }) => game.tables[1].recent.length === 2);
  expect(game.tables[1].recent).toMatchObject([
    { seat: 6, by: 'auto' },
    { seat: 5, by: 'host' },
  ]);

  await menu(page, 'Pause');
  await stateWhen(host, ({ paused }) => paused);
  await expectAccessible(page, 'dialog');
  await press(page, 'Resume', 'Finish after this game');
  await agree(page);
  await expect(dialog(page)).toContainText('Game 1 of 1');
  await press(page, 'End game');
  await expect(dialog(page)).toContainText('points drawn so far count');
  await agree(page);
  await expect(dialog(page)).toBeHidden();
  await menu(page, 'Add a game');
  await expect(dialog(page)).toContainText('1 of 2 games played');
  await must(host, { type: 'start', game: 2 });
});
