import { must } from '@beetle/client/testing';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP } from './support/layout.ts';
import { button, dialog } from './support/locators.ts';
import { menu, press } from './support/menu.ts';
import { keepNotices } from './support/time.ts';

const told = (page, text) => page.getByRole('alert').getByText(text);
const next = (page) => page.getByRole('main').getByText('Next game:');
const inForce = (page) =>
  dialog(page).getByRole('list', { name: 'in force' }).getByRole('listitem');
const parts = (within) => within.getByRole('list', { name: 'Each number draws a part' });

test('a table is told of a change, and sees what the next game will be', async ({
  party,
  device,
}) => {
  const room = await party({ people: ['Ann', 'Bob'] });
  for (const type of ['start', 'end']) await room.order({ type });
  const bob = await room.people[1].open();
  const wall = await device({ viewport: LAPTOP });
  await wall.goto(`${room.url}/watch`);
  await expect(parts(wall)).toContainText('wings');
  await expect(next(bob)).toHaveCount(0);

  for (const page of [bob, wall]) await keepNotices(page);
  await room.order({ type: 'configure', rules: 'tail', headStart: true, timer: 60_000 });
  const rules = 'Next game: Tail beetle · Everyone has a head start';
  for (const page of [bob, wall]) {
    await expect(told(page, `Changed: 60 seconds a turn. ${rules}`)).toBeVisible();
    await expect(next(page)).toHaveText(rules);
  }
  await expect(parts(wall)).toContainText('tail');
  await expectAccessible(bob);

  await room.order({ type: 'configure', rules: 'classic', headStart: false, timer: 0 });
  await expect(told(bob, 'No turn timer. Next game: Classic beetle · Nobody has')).toBeVisible();
  await expect(next(bob)).toHaveCount(0);
});

test('a host whose change a rematch overtakes is told, and all can see both rules', async ({
  party,
}) => {
  const room = await party({ people: ['Ann', 'Bob'] });
  for (const type of ['start', 'end']) await room.order({ type });
  const [ann, bob] = await Promise.all(room.people.map((person) => person.open()));
  await menu(ann, 'Game settings');
  await dialog(ann).getByRole('radio', { name: 'Quick' }).scrollIntoViewIfNeeded();
  await must(room.people[1], { type: 'start' });
  await expect(told(ann, 'Game 2 has begun with the rules “Classic”')).toBeInViewport();
  await dialog(ann).getByRole('radio', { name: 'Quick' }).check();
  await press(ann, 'Everyone finishes');

  await menu(bob, 'How to play');
  await expect(dialog(bob)).toContainText('Next game: Quick beetle · Everyone finishes');
  await expect(inForce(bob)).toHaveText(['Classic beetle']);
  await expect(parts(dialog(bob))).toContainText('6 legs');
  await expectAccessible(bob);
  await room.order({ type: 'end' });
  await expect(parts(dialog(bob))).toContainText('4 legs');
});

test('a quick family game keeps its head start, and the next is no news until it differs', async ({
  party,
}) => {
  const room = await party({ people: ['Ann', 'Bob'], headStart: true, together: true });
  await room.order({ type: 'start' });
  const bob = await room.people[1].open();
  await menu(bob, 'How to play');
  await expect(inForce(bob)).toContainText(['Everyone has a head start', 'Everyone at once']);
  await expect(dialog(bob)).not.toContainText('Next game');
  await room.order({ type: 'end' });
  await bob.reload();
  await expect(button(bob, 'Play again')).toBeVisible();
  await expect(bob.getByRole('main')).not.toContainText(/Next game|goes first/);
  await room.order({ type: 'configure', headStart: false });
  await expect(next(bob)).toContainText('Nobody has a head start');
});

test('a drive’s players are told too, and one who was away sees it', async ({ party }) => {
  const room = await party({ kind: 'drive', people: ['Ann', 'Bob'] });
  for (const type of ['start', 'end']) await room.order({ type });
  const bob = await room.people[1].open();
  await keepNotices(bob);
  await room.order({ type: 'configure', rules: 'american', games: 3, pace: 0 });
  await expect(
    told(bob, 'Changed: 3 games · No wait between rolls. Next game: American'),
  ).toBeVisible();
  await bob.reload();
  await expect(next(bob)).toHaveText('Next game: American beetle');
  await menu(bob, 'How to play');
  await expect(inForce(bob)).toHaveText(['3 games', 'American beetle', '10 seconds a turn']);
  await expect(parts(dialog(bob))).toContainText('nose');
});
