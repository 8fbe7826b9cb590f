import { must, playOut, until } from '@beetle/client/testing';
import { nextSeating, standingsOf } from '@beetle/engine';
import { join } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, rollButton } from './support/locators.ts';
import { agree, control, menu, press } from './support/menu.ts';

const DRIVE = { kind: 'drive', rules: 'quick', pace: 0, timer: 0 };

const bugs = (count: number) => Array.from({ length: count }, (_, index) => `Bug ${index + 1}`);
const stateWhen = async (socket, check) => (await until(socket, ({ state }) => check(state))).state;
const together = (state, ...seats) =>
  nextSeating(state).some((table) => seats.every((seat) => table.includes(seat)));

test('a host is told what a hand-back will do, and undoes it and a removal', async ({ party }) => {
  const { host, arrive } = await party(DRIVE);
  const crowd = await arrive(['Ann', 'Bob', 'Cy']);
  await must(host, { type: 'start' });
  const before = standingsOf((await playOut(crowd)).state);
  const cy = before.find(({ name }) => name === 'Cy');
  const page = await host.open();

  await menu(page, 'Players', 'Ann', 'Hand the seat back', 'Cy');
  await expect(dialog(page)).toContainText(`They will have ${cy.total} point`);
  await expect(dialog(page)).toContainText('Where both played a game, the score of Cy counts');
  await agree(page);
  await expect(dialog(page)).toBeHidden();
  await menu(page, 'Players', 'Bob', 'Remove');
  await agree(page);
  await stateWhen(host, ({ seats }) => seats.length === 1);

  await page.reload();
  await menu(page, 'Players', 'Undo');
  await expectAccessible(page, 'dialog');
  await press(page, 'Part Cy from Ann', 'Undo', 'Bring back Bob');
  await expect(control(page, 'Undo')).toBeHidden();
  expect(standingsOf(await stateWhen(host, ({ seats }) => seats.length === 3))).toEqual(before);
});

test('a host marks someone as left, locks the names, and is warned of ending a game', async ({
  party,
  device,
}) => {
  const { host, enter } = await party({ people: ['Ann', 'Bob'] });
  await must(host, { type: 'start' });
  const page = await host.open();
  await menu(page, 'Players', 'Lock the names', 'Bob', 'Mark as left');
  await expect(dialog(page)).toContainText('The others carry on');
  await agree(page);
  await expect(control(page, 'Mark as back')).toBeVisible();

  const late = await enter(await device(), 'Bob');
  await menu(late, 'Bob \\(2\\)');
  await expect(control(late, 'Leave')).toBeVisible();
  await expect(control(late, 'Rename')).toBeHidden();

  await menu(page, 'Ann', 'Leave');
  await expect(dialog(page)).toContainText('this game ends for good');
  await must(host, { type: 'return', seat: 2 });
  await expect(dialog(page)).toContainText('The others carry on');
});

test('a shared tablet is told that one seat was removed and the other moved', async ({ party }) => {
  const { host, arrive } = await party();
  const tablet = await arrive(['Ann', 'Bob']);
  const page = await tablet.open();
  await must(host, { type: 'remove', seat: 2 });
  await expect(page.getByText('A player here was removed')).toBeVisible();
  const code = 'a-code-of-enough-letters';
  await must(tablet, { type: 'offer', seat: 1, code });
  await must(await arrive(), { type: 'claim', code });
  await expect(page.getByText('Ann changed device')).toBeVisible();
  await join(page, 'Cy');
  await must(host, { type: 'hand-back', seat: 1, to: 3 });
  await expect(page.getByText('You are Ann now')).toBeVisible();
});

test('those on one phone, and a pair that the organiser makes, share a table', async ({
  party,
  device,
}) => {
  const { host, arrive, enter } = await party(DRIVE);
  await arrive(bugs(3));
  const phone = await enter(await device(), 'Mum');
  await button(phone, 'Add another player').click();
  await join(phone, 'Tot');
  await stateWhen(host, (state) => state.seats.length === 5 && together(state, 4, 5));
  await arrive(['Gran', 'Dad', 'Kid']);

  const desk = await host.open();
  await menu(desk, 'Players', 'Kid', 'Keep with someone', 'Bug 1');
  await expect(dialog(desk)).toContainText('Stays with Bug 1.');
  await expectAccessible(desk, 'dialog');
  await must(host, { type: 'start' });
  await must(host, { type: 'end' });
  expect([together(host.view.state, 4, 5), together(host.view.state, 1, 8)]).toEqual([true, true]);

  for (const seats of [
    [1, 2],
    [4, 3],
    [6, 7],
  ])
    await must(host, { type: 'keep-together', seats, on: true });
  await desk.keyboard.press('Escape');
  await expect(
    desk.getByText('no table with room to keep these together: Mum, Tot, Bug 3'),
  ).toBeVisible();
  await menu(phone, 'Tot', 'Let them move alone');
  await expect(desk.getByText('no table with room')).toBeHidden();
  await phone.reload();
  await menu(phone, 'Tot');
  await expect(control(phone, 'Keep with Mum')).toBeVisible();
});

test('a player who missed a turn in a drive is rolled for until they touch the screen', async ({
  party,
}) => {
  const { host, arrive } = await party({ ...DRIVE, pace: 600_000, timer: 1 });
  const ann = await arrive(['Ann']);
  await arrive(bugs(7));
  const phone = await ann.open();
  await must(host, { type: 'start' });
  await expect(phone.getByText('You missed a turn')).toBeVisible();
  await expectAccessible(phone);
  await phone.getByText('Game 1 of 9').click();
  await expect(phone.getByText('You missed a turn')).toBeHidden();
  expect((await stateWhen(ann, ({ dozing }) => !dozing.includes(1))).seats[0].auto).toBe(false);
});

test('a fresh drive has the games that were chosen, however the rehearsal ended', async ({
  party,
}) => {
  const { host, arrive } = await party({ ...DRIVE, games: 3 });
  await arrive(bugs(2));
  for (const type of ['start', 'end']) await must(host, { type });
  const desk = await host.open();
  await menu(desk, 'Finish the drive now');
  await agree(desk);
  await press(desk, 'Add a game');
  await expect(dialog(desk)).toContainText('1 of 2 games played');
  const rehearsal = desk.url();
  await press(desk, 'Rehearse', 'Open a fresh drive');
  await expect(desk).not.toHaveURL(rehearsal);
  await expect(desk.getByLabel('Number of games')).toHaveValue('3');
});

test.describe('with no grace period', () => {
  test.use({ flags: ['--take-over-after', '0'] });

  test('a guest takes over from a host who has walked off on their turn', async ({ party }) => {
    const { host, people } = await party({ people: ['Ann', 'Bob'] });
    const page = await people[1].open();
    await must(host, { type: 'start' });
    await button(page, 'Take over').click();
    await menu(page, 'Players', 'Ann', 'Auto-roll');
    await page.keyboard.press('Escape');
    await expect(rollButton(page)).toBeEnabled();
  });
});
