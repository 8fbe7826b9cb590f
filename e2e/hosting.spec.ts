import { must, rollIn, until } from '@beetle/client/testing';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  dialog,
  menuButton,
  nameBox,
  recentRolls,
  rollButton,
} from './support/locators.ts';
import { agree, control, menu, press } from './support/menu.ts';
import { keepNotices, stopClock } from './support/time.ts';

const stateOf = (socket) => expect.poll(() => socket.view.state);
const namesAt = (socket) => expect.poll(() => socket.view.state.seats.map(({ name }) => name));

test('a host renames a rude name, locks the room and removes its owner', { tag: '@main' }, async ({
  party,
}) => {
  const { people, arrive } = await party({ people: ['Ann', 'Bum'] });
  const [ann, rude] = people;
  const [page, theirs] = await Promise.all([ann.open(), rude.open()]);
  await menu(theirs, 'Bum');
  await expect(control(theirs, 'Rename')).toBeVisible();
  await expect(control(theirs, '(Remove|Move up|Make host)')).toHaveCount(0);

  await menu(page, 'Players', 'Bum', 'Rename', 'Save');
  await expect(dialog(page).getByText('Type a name first')).toBeVisible();
  await expect(dialog(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Bob\n');
  await namesAt(ann).toEqual(['Ann', 'Bob']);
  await menu(page, 'Players', 'Lock the room');
  await expect(control(page, 'Lock the room')).toBeChecked();
  await expect(control(theirs, 'Rename')).toBeHidden();
  const late = await arrive();
  expect(await late.send({ type: 'join', name: 'Bum' })).toMatchObject({ code: 'room-locked' });

  await press(page, 'Bob', 'Remove', 'No');
  await expect(control(page, 'Remove')).toBeFocused();
  await namesAt(ann).toEqual(['Ann', 'Bob']);
  await press(page, 'Remove');
  await agree(page);
  await namesAt(ann).toEqual(['Ann']);
  await expect(dialog(page)).toHaveAccessibleName('Players');
  await expect(dialog(theirs)).toHaveAccessibleName('Thanks for playing');
  await press(theirs, 'Stay');
  await expect(nameBox(theirs)).toBeHidden();
});

test('a host sets the game up, and keeps it going past an idle player', async ({
  party,
  device,
}) => {
  const [ann, bob] = (await party({ seed: 42, people: ['Ann', 'Bob'] })).people;
  const page = await device();
  await page.clock.install();
  await ann.open(page);
  bob.close();
  await menu(page, 'Game settings', 'Head start', 'Everyone finishes');
  await page.getByRole('radio', { name: '60 s' }).check();
  await page.getByRole('radio', { name: 'Quick', exact: true }).check();
  const settings = { rules: 'quick', timer: 60_000, headStart: true, everyoneFinishes: true };
  await stateOf(ann).toMatchObject({ settings });
  await press(page, 'Back', 'Players', 'Add a computer', 'Bob Away', 'Move up');
  await namesAt(ann).toEqual(['Bob', 'Ann', 'Buzzbot']);

  await must(ann, { type: 'start' });
  await press(page, 'Take their turn');
  await stateOf(ann).toMatchObject({ game: { turn: 1, recent: [{ seat: 2, by: 'host' }] } });
  await press(page, 'Auto-roll');
  await must(ann, rollIn(ann.view));
  await until(ann, ({ state }) => state.game.players[0].rolls === 2);

  await menu(page, 'Pause');
  await stateOf(ann).toMatchObject({ paused: true });
  await press(page, 'Resume');
  await stateOf(ann).toMatchObject({ paused: false });
  await stopClock(page);
  await control(page, 'End game').dblclick();
  await page.clock.resume();
  await expect(control(page, 'Yes')).toBeEnabled();
  expect(ann.view.state.phase).toBe('playing');
  await agree(page);
  await stateOf(ann).toMatchObject({ phase: 'finished' });
  await expect(dialog(page)).toBeHidden();
});

test('a refusal, and a lost connection, are shown inside the menu', async ({ party, server }) => {
  const [ann] = (await party({ people: ['Ann', 'Bob'] })).people;
  const page = await ann.open();
  await must(ann, { type: 'start' });
  await must(ann, rollIn(ann.view));
  await must(ann, { type: 'pause', paused: true });
  await keepNotices(page);
  await menu(page, 'Players', 'Bob', 'Take their turn');
  await expect(dialog(page).getByRole('alert')).toHaveText('The game is paused.');
  await server.kill();
  await expect(dialog(page).getByRole('alert')).toContainText('Reconnecting');
});

test('a full dice table is searched and shuffled, and passed to a new host', async ({ party }) => {
  const names = ['Ann', 'Zoë', ...Array.from({ length: 10 }, (_, index) => `P${index}`)];
  const [ann, zoe] = (await party({ kind: 'dice', people: names })).people;
  const page = await ann.open();
  await menu(page);
  await expect(control(page, '(Game settings|Pause|Add another)')).toHaveCount(0);
  await press(page, 'Players', 'Shuffle');
  await namesAt(ann).not.toEqual(names);
  await page.getByRole('textbox', { name: 'Find a player' }).fill('zoe');
  await expect(dialog(page).getByRole('listitem')).toHaveText(['Zoë Online']);
  await press(page, 'Zoë', 'Make host');
  await agree(page);
  await until(zoe, ({ you }) => you.host);
  await expect(dialog(page)).toBeHidden();
  await menu(page);
  await expect(control(page, '(Players|Lock)')).toHaveCount(0);
});

test('a player adds a friend, turns on auto-roll and leaves', async ({ party }) => {
  const [ann, bob] = (await party({ people: ['Ann', 'Bob'] })).people;
  const page = await bob.open();
  await menu(page, 'Add another');
  await expect(dialog(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Sam\n');
  await press(page, 'Sam', 'Auto-roll');
  await stateOf(ann).toMatchObject({ seats: [{}, { auto: false }, { name: 'Sam', auto: true }] });
  await press(page, 'Leave');
  await agree(page);
  await namesAt(ann).toEqual(['Ann', 'Bob']);
  await expect.poll(() => bob.view.you).toMatchObject({ seats: [2], left: [3] });
});

test.describe('with a short grace period', () => {
  test.use({ flags: ['--take-over-after=1'] });

  test('a player takes over once the host’s projector has gone too', async ({ party }) => {
    const [host, bob] = (await party({ people: [null, 'Bob', 'Cy'] })).people;
    const [projector, page] = await Promise.all([host.open(), bob.open()]);
    await must(host, { type: 'start' });
    host.close();
    await projector.goto(`${projector.url()}/watch`);
    await menu(projector);
    const besidesLanguages = dialog(projector).locator('button:not([lang], [role=switch])');
    await expect(besidesLanguages).toHaveAccessibleName('Close');
    await press(projector, 'Full screen');
    await projector.waitForFunction(() => document.fullscreenElement);
    await until(bob, ({ presence }) => presence.watching === 1);
    expect(bob.view.presence.host).toMatchObject({ online: true, takeOverAt: null });
    await expect(button(page, 'Take over')).toBeHidden();

    const before = await rollButton(page).boundingBox();
    await projector.close();
    await expect(button(page, 'Take over')).toBeVisible();
    expect(await rollButton(page).boundingBox()).toEqual(before);
    await keepNotices(page);
    await button(page, 'Take over').click();
    await expect(page.getByText('You are standing in for the host')).toBeVisible();
    await menuButton(page).click();
    await press(page, 'Pause');
    await stateOf(bob).toMatchObject({ paused: true });
  });
});

test('a host deletes the room, once asked, and a guest is told that it has gone', async ({
  party,
}) => {
  const { people, code } = await party({ people: ['Ann', 'Bob'] });
  const [page, theirs] = await Promise.all(people.map((person) => person.open()));
  await menu(theirs);
  await expect(control(theirs, 'Delete')).toHaveCount(0);
  await menu(page, 'Delete');
  await agree(page);
  await expect(button(page, 'Host a game')).toBeVisible();
  await expect(page.getByText(code)).toHaveCount(0);
  await expect(theirs.getByText('No room has that code')).toBeVisible();
  await expect(dialog(theirs)).toHaveCount(0);
});

test('a host is not offered a turn that the pace would refuse', async ({ party }) => {
  const room = await party({ pace: 600_000, people: [null, 'Bob'] });
  await room.order({ type: 'start' });
  room.people[1].close();
  const page = await room.host.open();
  await button(page, 'Take Bob’s turn').click();
  await expect(recentRolls(page)).toHaveCount(1);
  await expect(button(page, 'Take Bob’s turn')).toBeHidden();
});
