import { randomKey } from '@beetle/client';
import { must, until } from '@beetle/client/testing';
import { owedIn, sizeOf } from '@beetle/engine';
import { expect, test } from '../support/fixtures.ts';
import { button, dialog } from '../support/locators.ts';
import { menu, press } from '../support/menu.ts';
import { scoreBox } from '../support/paper.ts';
import { GUIDE_LAPTOP, GUIDE_PHONE, shoot } from './shoot.ts';

const BIG_SCREEN = { width: 1280, height: 720 };

/** The first two of each family have phones, and the rest are on paper. */
const FAMILIES = {
  Patel: ['Asha', 'Raj', 'Mina', 'Dev', 'Kiran'],
  Owen: ['Nia', 'Huw', 'Mali', 'Tom'],
  Nowak: ['Ewa', 'Piotr', 'Zosia'],
  Khan: ['Sara', 'Omar', 'Aliya', 'Zain'],
  Silva: ['Rosa', 'Leo', 'Bea'],
};
const PEOPLE = Object.entries(FAMILIES)
  .flatMap(([family, names]) => names.map((name, at) => ({ name, family, hasPhone: at < 2 })))
  .map((person, at) => ({ ...person, seat: at + 1 }));
const seatOf = (wanted) => PEOPLE.find(({ name }) => name === wanted).seat;

const panelOf = (page) => dialog(page).locator('> *').last();

async function prepare(desk) {
  await desk.getByRole('radio', { name: 'Snowman' }).check();
  await desk.getByRole('textbox', { name: 'Title' }).fill('Winter Snowman Drive');
  await desk.getByRole('radio', { name: 'Gentle' }).check();

  await button(desk, 'Add a list of names').click();
  const rows = PEOPLE.map(({ name, family }) => `${name}\t${family}`);
  await desk.getByRole('textbox', { name: 'Names' }).fill(['Name\tFamily', ...rows].join('\n'));
  await expect(dialog(desk).getByRole('radio', { name: 'Together' })).toBeChecked();
  await shoot(panelOf(desk), 'fundraiser-list');
  await button(desk, 'Add 19 players').click();

  await button(desk, 'Families and teams').click();
  await press(desk, 'Patel');
  await expect(dialog(desk).getByRole('group', { name: 'Group 2' })).toContainText('Raj');
  await shoot(panelOf(desk), 'fundraiser-groups');
  await desk.keyboard.press('Escape');

  await desk.getByRole('radio', { name: '60 min' }).check();
  await expect(desk.getByText('Changed:')).toBeHidden({ timeout: 15_000 });
  await expect(desk.getByText('6 games take about 55 minutes')).toBeVisible();
  await shoot(desk, 'fundraiser-desk');
}

/** A sheet takes its true size only as it comes into view, which would shift the picture. */
async function shootSheet(pack, hasText, name) {
  await expect(button(pack, 'Print')).toBeEnabled();
  const sheets = pack.getByRole('article');
  await sheets.evaluateAll((all) => {
    for (const { style } of all) style.contentVisibility = 'visible';
  });
  await shoot(sheets.filter({ hasText }).first(), name);
}

async function openInTab(desk, name) {
  const opened = desk.context().waitForEvent('page');
  await desk.getByRole('link', { name }).click();
  return opened;
}

/** Has a phone at each table type the cards that are still owed. */
async function handInCards(room, phones) {
  const { number: game, tables } = room.game();
  for (const seat of owedIn(room.host.view.state)) {
    const { players } = tables.find((table) => table.players.some((each) => each.seat === seat));
    const typist = players.map((each) => phones.get(each.seat)).find(Boolean);
    await must(typist, { type: 'score', game, seat, points: 3 + ((seat * game) % 7) });
  }
  await until(room.host, ({ state }) => owedIn(state).length === 0);
}

test('a snowman drive for families goes as the fundraiser’s guide says', async ({
  device,
  party,
}) => {
  test.slow();
  const room = await party({ kind: 'drive' });
  const desk = await room.host.open(await device(GUIDE_LAPTOP));
  await prepare(desk);
  // Sockets roll faster than Gentle allows.
  await room.order({ type: 'configure', pace: 0, timer: 0 });

  const pack = await openInTab(desk, 'Print pack');
  await shootSheet(pack, 'Mali', 'fundraiser-card');
  await pack.close();

  const wall = await openInTab(desk, 'Open the big screen');
  await wall.setViewportSize(BIG_SCREEN);
  const phone = await room.enter(await device(GUIDE_PHONE));
  await expect(button(phone, 'Nia')).toBeVisible();
  await shoot(phone, 'fundraiser-name');
  await button(phone, 'Nia').click();
  const phones = new Map();
  for (const { seat } of PEOPLE.filter(({ name, hasPhone }) => hasPhone && name !== 'Nia')) {
    phones.set(seat, await room.arrive());
    await must(phones.get(seat), { type: 'take-name', seat, nonce: randomKey() });
  }
  await expect(desk.getByText('9 on paper')).toBeVisible();
  await expect(wall.getByText('Find your table')).toBeVisible();
  await shoot(wall, 'fundraiser-doors');

  await button(desk, 'Start').click();
  await until(room.host, ({ state }) => state.phase === 'playing');
  const players = () => room.game().tables.flatMap((table) => table.players);
  while (players().every(({ parts }) => sizeOf(parts) < 8)) await room.rollRounds(2);
  await expect(wall.getByText('Listen for a shout!')).toBeVisible();
  await shoot(wall, 'fundraiser-race');
  await button(desk, 'Stop the hall!').click();
  await button(desk, 'Zosia').click();

  await scoreBox(phone, 'Mali').fill('9');
  await scoreBox(phone, 'Tom').fill('6');
  await shoot(phone, 'fundraiser-scores');
  await button(phone, 'Send the scores').click();
  await until(room.host, ({ state }) => !owedIn(state).includes(seatOf('Tom')));
  await handInCards(room, phones);
  await expect(wall.getByText('Where to next?')).toBeVisible({ timeout: 15_000 });
  await shoot(wall, 'fundraiser-moves');

  await menu(desk, 'Your own awards', 'Add an award');
  await desk.getByRole('textbox', { name: 'Title of the award' }).fill('Best woolly hat');
  await dialog(desk).getByRole('checkbox', { name: 'Bea' }).click();
  await press(desk, 'Save the award');
  await expect(dialog(desk).getByRole('button', { name: 'Best woolly hat' })).toBeVisible();
  await desk.keyboard.press('Escape');

  await room.order({ type: 'configure', games: 2 });
  await button(desk, 'Start game 2').click();
  await button(desk, 'Stop the hall!').click();
  await button(desk, 'Mali').click();
  await until(room.host, ({ state }) => state.results.length === 2);
  await handInCards(room, phones);
  await expect(button(desk, 'Show next: Booby prize')).toBeVisible();
  await room.order({ type: 'show-award', award: 'winners' });
  await button(desk, 'Show next: Best woolly hat').click();
  await expect(wall.getByRole('main')).toContainText(/Best woolly hat.*Bea/);
  await room.order({ type: 'show-award', award: 'first' });
  await expect(wall.getByRole('main')).toContainText(/Champion.*Mali|Mali.*Champion/);
  await shoot(wall.getByRole('main'), 'fundraiser-champion');

  await desk.goto(`${room.url}/print`);
  await shootSheet(desk, 'Top family', 'fundraiser-certificate');
});
