import { must, until } from '@beetle/client/testing';
import { expectAccessible } from './support/axe.ts';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP, PROJECTOR } from './support/layout.ts';
import { button, dialog, rollButton } from './support/locators.ts';
import { agree, expectFairDice, menu, press } from './support/menu.ts';
import { pagesOf } from './support/picture.ts';
import { expectUsable } from './support/usable.ts';

const FIRST = 'Ada Ben Cat Dev Eve Fin Gus Hal Ivy Jo Kit Lou'.split(' ');
const namesFor = (last) => FIRST.map((first) => `${first} ${last}`);
const LISTED = [...namesFor('Ray'), ...namesFor('Siôn')];
const REGISTER = `Autumn social;;\r\nNo.;First name;Surname\r\n${LISTED.map((name, at) => `${at + 1};${name.replace(' ', ';')}`).join('\r\n')}`;

const box = (page, name) => page.getByRole('textbox', { name, exact: true });

/** A pencil's totals, by name. */
class Totals extends Map {
  add(name, points) {
    this.set(name, (this.get(name) ?? 0) + points);
  }

  async expectIn(page) {
    const { text } = await download(page.getByRole('link', { name: 'Results as CSV' }));
    const rows = text
      .trim()
      .split('\r\n')
      .slice(1)
      .map((row) => row.split(','));
    expect(new Map(rows.map(([, name, total]) => [name, Number(total)]))).toEqual(new Map(this));
  }
}

async function addRegister(desk) {
  await button(desk, 'Add a list of names').click();
  await desk
    .getByLabel('open a CSV')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(REGISTER) });
  await expect(desk.getByRole('list', { name: 'The names found' }).locator('bdi')).toHaveText([
    'Autumn social',
    ...LISTED,
  ]);
  await expectAccessible(desk);
  await button(desk, 'Add 24 players').click();
  await expect(desk.getByText('24 on paper')).toBeVisible();
}

async function callFor(desk, name) {
  await button(desk, 'Stop the hall').click();
  await button(desk, `${name} shouted`).click();
  await expect(dialog(desk)).toBeHidden();
}

/** Types a score and Enter wherever the cursor is, as many times as asked or until none is owed. */
async function typeScores(desk, totals, most = Infinity) {
  await expect(desk.locator('input[inputmode]:focus')).toBeVisible();
  for (let typed = 0; typed < most; typed++) {
    const name = await desk.evaluate(() => document.activeElement.labels?.[0].textContent);
    if (!name) return;
    const points = (name.charCodeAt(0) + totals.size + typed) % 14;
    await desk.keyboard.type(`${points}\n`);
    totals.add(name, points);
  }
}

test('24 play three games on paper, from the list to the certificates, through a kill', async ({
  party,
  device,
  server,
}) => {
  const room = await party({ kind: 'drive', games: 3 });
  const [desk, wall] = [
    await room.host.open(await device({ viewport: LAPTOP })),
    await device({ viewport: PROJECTOR }),
  ];
  await box(desk, 'Title').fill('Llan <b>Fawr</b> social');
  await box(desk, 'Title').press('Enter');
  await addRegister(desk);
  await expectUsable(desk);

  await wall.goto(`${room.url}/print`);
  await expect(wall.getByRole('article')).toHaveCount(1 + 6 + 24 + 1);
  await expect(
    wall.getByRole('article').filter({ hasText: 'Llan <b>Fawr</b> social' }),
  ).toHaveCount(32);
  await expect(wall.getByRole('article').nth(6)).toContainText(
    /best score goes up to the next table.*lowest score goes to table 5/,
  );
  expect(await pagesOf(wall, 'Letter')).toBe(32);
  await wall.goto(`${room.url}/watch`);
  await expect(wall.getByText('Llan <b>Fawr</b> social').first()).toBeVisible();

  const totals = new Totals();
  for (const [index, winner] of ['Cat Ray', 'Jo Siôn', 'Cat Ray'].entries()) {
    await button(desk, 'Start').click();
    await expect(wall.getByRole('heading', { name: `Game ${index + 1} of 3` })).toBeVisible();
    await expect(wall.getByRole('list', { name: 'Each number draws a part' })).toBeVisible();
    await callFor(desk, winner);
    totals.add(winner, 14);
    if (index === 1) {
      await typeScores(desk, totals, 9);
      await server.restart(() => typeScores(desk, totals, 5));
    }
    await typeScores(desk, totals);
    await expect(desk.getByText('Every score is in')).toBeAttached();
  }
  await totals.expectIn(desk);

  await expect(wall.getByText('And the prizes go to')).toBeVisible();
  await button(desk, 'Show next: Booby prize').click();
  await expect(wall.getByRole('heading', { name: 'Booby prize' })).toBeVisible();
  await expect(wall.getByText('Champion')).toHaveCount(0);
  await wall.reload();
  await expect(wall.getByRole('heading', { name: 'Booby prize' })).toBeVisible();
  await expectAccessible(wall);
  await button(desk, 'Show them all').click();
  await expect(wall.getByRole('list', { name: 'Final ranking' })).toBeVisible();

  await wall.goto(`${room.url}/print`);
  const [[champion]] = [...totals].sort(([, a], [, b]) => b - a);
  await expect(wall.getByRole('article').first()).toContainText(`Champion${champion}`);
  expect(await pagesOf(wall, 'A4')).toBe(await wall.getByRole('article').count());
});

test('48 play three games, half on paper, with a helper, a wrong call and changes of mind', async ({
  party,
  device,
  server,
}) => {
  const room = await party({ kind: 'drive', games: 3, pace: 0, timer: 0 });
  const nameOf = (seat) => room.host.view.state.seats.find(({ id }) => id === seat).name;
  const [desk, helper, wall] = [
    await room.host.open(await device({ viewport: LAPTOP })),
    await room.host.open(),
    await device({ viewport: PROJECTOR }),
  ];
  await addRegister(desk);
  await room.arrive([...namesFor('Ash'), ...namesFor('Oak')].slice(1));
  const phone = await room.enter(await device());
  await button(phone, 'Ada Ray').click();
  await expect(phone.getByText('You’re in')).toContainText('Ada Ray');
  await room.order({ type: 'add-paper', names: ['Late Len'] });
  await room.order({
    type: 'reorder',
    order: Array.from({ length: 48 }, (_, at) => 1 + (at % 2) * 24 + (at >> 1)),
  });
  await wall.goto(`${room.url}/watch`);

  const totals = new Totals();
  async function countPhones() {
    await until(room.host, (view) => view.state.phase === 'finished');
    for (const { seat, parts, paper } of room.game().tables.flatMap(({ players }) => players)) {
      if (!paper)
        totals.add(
          nameOf(seat),
          Object.values(parts).reduce((sum, count) => sum + count, 0),
        );
    }
  }

  await button(desk, 'Start').click();
  await rollButton(phone).click();
  await room.rollRounds(8);
  await expect(wall.getByRole('list', { name: 'Closest to a beetle' })).toBeVisible();
  await callFor(desk, 'Ben Ray');
  await countPhones();
  await expect(phone.getByText('Stay where you are')).toBeVisible();
  await expectFairDice(phone, 'Dice checked, on phones only');
  await desk.getByLabel('Wrong call?').selectOption({ label: 'Cat Ray' });
  await button(desk, 'Give game 1 to Cat Ray').click();
  await expect(box(helper, 'Cat Ray')).toHaveValue('14');
  totals.add('Cat Ray', 14);
  await box(helper, 'Late Len').fill('15');
  await box(helper, 'Late Len').press('Enter');
  await expect(helper.getByText('from 0 to 14')).toBeVisible();
  await expectUsable(helper);
  await box(helper, 'Late Len').fill('3');
  await box(helper, 'Late Len').blur();
  totals.add('Late Len', 3);
  await expect(box(desk, 'Late Len')).toHaveValue('3');
  await expect(
    wall.getByRole('list', { name: 'Waiting for these tables' }).getByRole('listitem'),
  ).toHaveCount(12);
  await button(desk, 'Enter table 1').first().click();
  await typeScores(desk, totals, 6);
  await server.restart(() => typeScores(desk, totals, 4));
  await typeScores(desk, totals);
  await expect(phone.getByRole('heading', { name: /(Go to|Stay at) table/ })).toBeVisible();
  await expect(wall.getByRole('list', { name: 'Where to next?' })).toBeVisible();

  await menu(helper, 'Players', 'Ada Ray', 'On paper');
  await until(room.host, (view) => view.state.seats.some(({ held }) => held));
  await button(desk, 'Start').click();
  await expect(phone.getByText('You are on paper for this game')).toBeVisible();
  await press(helper, 'On paper');
  await room.playToEnd();
  await countPhones();
  await typeScores(desk, totals, 20);
  await button(desk, 'Go on without 5 scores').click();
  await agree(desk);

  await button(desk, 'Start').click();
  await expect(rollButton(phone)).toBeVisible();
  await menu(helper, 'Paper scores');
  await dialog(helper).getByRole('combobox', { name: 'Game' }).selectOption('1');
  await box(helper, 'Late Len').fill('13');
  await box(helper, 'Late Len').press('Enter');
  totals.add('Late Len', 10);
  await until(room.host, ({ state }) => state.results[0].scores[48] === 13);
  await must(room.host, { type: 'end' });
  await countPhones();
  await typeScores(desk, totals);
  await expect(phone.getByText('Eyes on the big screen')).toBeVisible();
  await expectFairDice(phone);
  await totals.expectIn(desk);
});
