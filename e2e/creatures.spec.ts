import { until } from '@beetle/client/testing';
import { strokesIn } from '@beetle/engine';
import { CHURCH } from '@beetle/engine/testing';
import { expectAccessible } from './support/axe.ts';
import { fingerOn, ring } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, rollButton } from './support/locators.ts';
import { menu, press } from './support/menu.ts';
import { giveSpeech, heardBy } from './support/speech.ts';

const choice = (page, name) => page.getByRole('radio', { name, exact: true });
const row = (page, face) => page.getByRole('group', { name: `Face ${face}` });
const labelBox = (page, face) => row(page, face).getByRole('textbox');
const nameBox = (page) => page.getByRole('textbox', { name: 'What is it called?' });
const hint = (page) => page.getByRole('list', { name: 'Numbers that would help' }).getByRole('img');

test('a snowman is chosen by its picture, and keeps its words after a pumpkin follows it', {
  tag: '@main',
}, async ({ party, device, home }) => {
  const room = await party({ people: ['Ann', 'Bob'], seed: 42 });
  const [ann, bob] = [await room.host.open(), await room.people[1].open()];
  await choice(ann, 'Snowman').check();
  await expect(bob.getByText('4 buttons')).toBeVisible();
  await expect(button(bob, 'Change my snowman')).toBeVisible();
  await room.order({ type: 'start' });
  await rollButton(ann).click();
  await expect(ann.getByText('You need a body first').first()).toBeVisible();
  await until(room.host, ({ state }) => state.game.turn === 2);
  await room.playToEnd();
  await button(ann, 'Add a twist').click();
  await expect(choice(ann, 'Pumpkin')).toBeInViewport();
  await choice(ann, 'Your own').check();
  await expect(nameBox(ann)).toBeVisible();
  await ann.keyboard.press('Escape');
  await choice(ann, 'Pumpkin').check();
  await until(room.host, ({ state }) => state.settings.rules === 'pumpkin');
  await expect(bob.getByText(/^Snowman!$/i).first()).toBeVisible();
  await menu(bob, 'Bob', 'Change my pumpkin');
  await expect(dialog(bob).locator('[data-creature=pumpkin]')).toHaveCount(13);
  await bob.goto(home);
  await expect(bob.getByRole('link', { name: `Snowman · ${room.code}` })).toBeVisible();

  await room.order({ type: 'start' });
  const replay = await device();
  await replay.goto(`${room.url}/replay/1`);
  await expect(replay.getByRole('list', { name: 'Snowmen' })).toBeVisible();
});

test('Little ones stay little, whatever the creature', async ({ party }) => {
  const room = await party({ people: ['Ann'] });
  const page = await room.host.open();
  await menu(page, 'Game settings');
  await choice(dialog(page), 'Little ones').check();
  await choice(dialog(page), 'Chick').check();
  await until(room.host, ({ state }) => state.settings.house?.creature === 'chick');
  await expect(choice(dialog(page), 'Little ones')).toBeChecked();
  await choice(dialog(page), 'Classic').check();
  await until(
    room.host,
    ({ state: { settings } }) => settings.rules === 'chick' && !settings.headStart,
  );
});

test('an own creature is typed and drawn, outlives a reload, and reaches a guest, a link and the cards', async ({
  party,
  device,
  home,
}) => {
  const room = await party({ people: ['Ann', 'Bob'] });
  const page = await room.host.open(await device({ hasTouch: true }));
  await choice(page, 'Your own').check();
  await nameBox(page).pressSequentially('Our <b>Ark');
  for (const [at, label] of ['Sail', 'sail', 'x'.repeat(17), '{name}'].entries())
    await labelBox(page, at + 1).fill(label);
  await expect(labelBox(page, 2)).toHaveAccessibleDescription(/Face 2 has the same part as face 1/);
  await expect(labelBox(page, 3)).toHaveAccessibleDescription(/face 3 .* up to 16 characters/);
  await press(page, 'Done');
  await expect(labelBox(page, 5)).toHaveAccessibleDescription(/Face 5 needs a name/);
  await expectAccessible(page);
  await button(page, 'Draw the part for face 1').click();
  await page.getByRole('radio', { name: 'Thick' }).check();
  await (await fingerOn(page)).stroke(ring(0.3));
  await expectAccessible(page);
  await press(page, 'Done');
  await expect(button(page, 'Draw the part for face 1')).toBeFocused();

  await page.reload();
  await choice(page, 'Your own').check();
  await expect(nameBox(page)).toHaveValue('Our <b>Ark');
  await row(page, 1).getByLabel('How many').selectOption('8');
  for (const [face, label] of Object.entries({ 2: 'Mast', 3: 'Oar', 5: 'Flag', 6: 'Big hull' }))
    await labelBox(page, face).fill(label);
  const link = await page.getByText('rules=').textContent();
  await page.keyboard.press('Escape');
  await until(room.host, ({ state }) => state.settings.house?.[6].label === 'Big hull');
  const { house } = room.host.view.state.settings;
  expect(strokesIn(house[1].picture)).toMatchObject([{ width: 2 }]);

  await expect(page.getByText(/roll a six|Fewer parts/)).toHaveCount(0);

  const bob = await room.people[1].open();
  await expect(bob.getByText('8 × Sail')).toBeVisible();
  await expect(bob.getByText('{name}').first()).toBeVisible();
  await room.order({ type: 'start' });
  await expect(hint(bob)).toHaveAccessibleName('6 for Big hull');

  await bob.goto(link);
  await button(bob, 'Run a Beetle Drive').click();
  await expect(choice(bob, 'Our <b>Ark')).toBeChecked();
  await bob.goto(`${home}cards${new URL(link).search}`);
  await expect(bob.getByText('Shout “Our <b>Ark!”').first()).toBeVisible();
});

test('a creature from another device is still there after trying a snowman', async ({ party }) => {
  const room = await party({ kind: 'drive', people: [null], rules: CHURCH });
  const desk = await room.host.open();
  await choice(desk, 'Snowman').check();
  await until(room.host, ({ state }) => state.settings.rules === 'snowman');
  await choice(desk, 'Church').check();
  await until(room.host, ({ state }) => state.settings.house?.name === 'Church');
});

test('a snowman drive has no beetle in what is read aloud, or on any sheet of paper', async ({
  party,
  device,
  home,
}) => {
  const BEETLE = /beetle(?! Drive|\.test)|\blegs?\b|antenna/i;
  const settings = { rules: 'snowman', games: 1, pace: 0, timer: 0 };
  const room = await party({ kind: 'drive', people: [null, 'Ann', 'Bob'], ...settings });
  await room.order({ type: 'add-paper', names: ['Nan'] });
  const [phone, printer] = [await device(), await device()];
  async function expectOnPaper(address, words) {
    await printer.goto(address);
    await expect(button(printer, 'Print')).toBeEnabled();
    await printer.emulateMedia({ media: 'print' });
    const printed = await printer.locator('body').innerText();
    expect(printed).toMatch(words);
    expect(printed).not.toMatch(BEETLE);
    await expect(printer.locator('[data-creature=beetle]:visible')).toHaveCount(0);
    await printer.emulateMedia({ media: 'screen' });
  }
  await expectOnPaper(`${room.url}/print`, /Snowman Drive.*Shout “Snowman!”/s);
  await expectOnPaper(`${home}cards?rules=snowman`, /4 buttons/);

  await giveSpeech(phone);
  await phone.addInitScript(() => localStorage.setItem('beetle:aloud', 'true'));
  await room.people[1].open(phone);
  await phone.getByText('4 buttons').click();
  await room.order({ type: 'start' });
  await expect(rollButton(phone)).toBeVisible();
  await room.playToEnd();
  await expect.poll(() => heardBy(phone)).toMatch(/\b(hat|button|arm).*The winner is/s);
  expect(await heardBy(phone)).not.toMatch(BEETLE);

  await room.order({ type: 'score', game: 1, seat: 3, points: 4 });
  await room.order({ type: 'show-award', award: 'all' });
  await expectOnPaper(`${room.url}/print`, /Champion/i);
  await expectOnPaper(`${room.url}/results`, /Snowman Drive results.*Nan/s);
});
