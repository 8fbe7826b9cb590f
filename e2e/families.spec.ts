import { writeFileSync } from 'node:fs';
import { randomKey } from '@beetle/client';
import { must, until } from '@beetle/client/testing';
import { nextSeating, owedIn } from '@beetle/engine';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP, PROJECTOR } from './support/layout.ts';
import { button, dialog } from './support/locators.ts';
import { agree, control, menu, press } from './support/menu.ts';
import { enterScores } from './support/paper.ts';
import { paperDrive } from './support/paper-drive.ts';
import { workbookFrom } from './support/workbook.ts';

const SURNAMES =
  'Patel Owen Nowak Khan Evans García Adeyemi Lee Roy Hill Chen Bowen Silva Haddad Murphy Rossi Novák Fry';
const SIZES = [5, 6, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2];
const PHONES = [2, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1];
const FIRST_NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'];

/** In the order of their seats. The grown-ups have phones, and the children are on paper. */
const PEOPLE = SURNAMES.split(' ')
  .flatMap((family, at) =>
    FIRST_NAMES.slice(0, SIZES[at]).map((first, place) => ({
      name: `${first} ${family}`,
      family,
      isGrown: place < PHONES[at],
    })),
  )
  .map((person, at) => ({ ...person, seat: at + 1 }));

const teamList = (page) => page.getByRole('list', { name: 'Families and teams' });
const group = (page, number) => dialog(page).getByRole('group', { name: `Group ${number}` });
const stateOf = (room) => room.host.view.state;

/** Rank, family, players and average, worked out from each seat's points with nothing of the product's. */
function rankingFrom(points: Map<number, number>) {
  const rows = SURNAMES.split(' ').map((family) => {
    const totals = PEOPLE.filter((each) => each.family === family).map(({ seat }) =>
      points.get(seat),
    );
    const average = totals.reduce((sum, total) => sum + total) / totals.length;
    return { family, players: totals.length, average: Number(average.toFixed(2)) };
  });
  return rows
    .toSorted((a, b) => b.average - a.average)
    .map(({ family, players, average }) => [
      1 + rows.filter((other) => other.average > average).length,
      family,
      players,
      average,
    ]);
}

function expectEveryChildWithAGrownUp({ tables }) {
  const seated = tables.map(({ players }) => players.map(({ seat }) => PEOPLE[seat - 1]));
  expect(seated.flat()).toHaveLength(60);
  const parted = seated.flatMap((table) =>
    table.filter(({ family }) => !table.some((other) => other.family === family && other.isGrown)),
  );
  expect(parted).toEqual([]);
  for (const [at, family] of SURNAMES.split(' ').entries()) {
    const spread = seated.filter((table) => table.some((each) => each.family === family));
    expect(spread, family).toHaveLength(Math.ceil(SIZES[at] / 4));
  }
}

test('60 people in 18 families play three games together, with no score typed at the desk', async ({
  party,
  device,
  server,
}) => {
  test.slow();
  const room = await party({ kind: 'drive', games: 3, pace: 0, timer: 0, title: 'Family night' });
  const desk = await room.host.open(await device({ viewport: LAPTOP }));
  await button(desk, 'Add a list of names').click();
  const lines = PEOPLE.map(({ name, family }) => `${name}\t${family}`);
  await desk.getByRole('textbox', { name: 'Names' }).fill(['Name\tFamily', ...lines].join('\n'));
  await expect(dialog(desk).getByRole('radio', { name: 'Together' })).toBeChecked();
  await button(desk, 'Add 60 players').click();
  await expect(desk.getByText('check their groups: Patel, Owen')).toBeVisible();

  await button(desk, 'Families and teams').click();
  await expect(control(desk, '').filter({ hasText: 'Ann' }).first()).toContainText('Owen');
  await press(desk, 'Patel');
  await expect(group(desk, 1).getByRole('button')).toHaveText([/Ann/, /Cy/, /Ed/]);
  await dialog(desk).getByRole('button', { name: 'Ed Patel' }).click();
  await press(desk, 'Free chair');
  await expect(group(desk, 2).getByRole('button')).toHaveText([/Bob/, /Di/, /Ed/]);
  await desk.keyboard.press('Escape');

  const [, , , , , owen] = PEOPLE;
  const phone = await room.enter(await device());
  await button(phone, owen.name).click();
  await expect(phone.getByText('Family or team: Owen')).toBeVisible();
  await expect(phone.getByText('A family shares a table and moves as one')).toBeVisible();
  const sockets = new Map();
  for (const { seat } of PEOPLE.filter((each) => each.isGrown && each !== owen)) {
    sockets.set(seat, await room.arrive());
    await must(sockets.get(seat), { type: 'take-name', seat, nonce: randomKey() });
  }
  await expect(desk.getByText('30 on paper')).toBeVisible();
  const wall = await device({ viewport: PROJECTOR });
  await wall.goto(`${room.url}/watch`);

  const points = new Map(PEOPLE.map(({ seat }) => [seat, 0]));
  const add = (seat, more) => points.set(seat, points.get(seat) + more);
  const homes = [];
  for (const game of [1, 2, 3]) {
    await button(desk, 'Start').click();
    await until(room.host, ({ state }) => state.game?.number === game);
    expectEveryChildWithAGrownUp(room.game());
    const tables = room.game().tables.map(({ players }) => players.map(({ seat }) => seat));
    expect(tables.find((table) => table.includes(2))).toEqual(expect.arrayContaining([4, 5]));
    homes.push(JSON.stringify(tables.map((table) => table.toSorted())));
    await room.playToEnd();
    await until(room.host, ({ state }) => state.results.length === game);
    const owed = owedIn(stateOf(room));
    expect(owed).toHaveLength(30);
    for (const seat of owed) {
      const [table, card] = [tables.find((each) => each.includes(seat)), (seat * game * 5) % 14];
      add(seat, card);
      if (table.includes(owen.seat)) await enterScores(phone, { [PEOPLE[seat - 1].name]: card });
      else {
        const typist = sockets.get(table.find((other) => sockets.has(other)));
        await must(typist, { type: 'score', game, seat, points: card });
      }
    }
    await until(room.host, ({ state }) => owedIn(state).length === 0);
    if (game < 3) await expect(teamList(wall)).toBeVisible();
  }
  expect(new Set(homes).size).toBe(3);

  const api = `${server.base}api/rooms/${room.code}`;
  const { commits } = await (await fetch(`${api}/transcript`)).json();
  for (const event of commits.flatMap(({ events }) => events))
    if (event.type === 'rolled' && event.part) add(event.seat, 1);
  const due = rankingFrom(points);
  const written = due.map((row) => row.with(3, row[3].toFixed(2)));
  const [, best, , average] = written[0];

  await room.order({ type: 'show-award', award: 'winners' });
  await button(desk, 'Show next: Top family or team').click();
  await expect(wall.getByRole('main')).toContainText(new RegExp(`${best}.*${average}`));
  await room.order({ type: 'show-award', award: 'all' });
  await expect(teamList(wall).getByRole('listitem').first()).toHaveText(written[0].join(''));
  await expect(teamList(phone).locator('[aria-current]')).toHaveText(
    written.find((row) => row[1] === 'Owen').join(''),
  );

  const headings = ['Rank', 'Team', 'Players', 'Average'];
  await desk.goto(`${room.url}/results`);
  const csv = await download(desk.getByRole('link', { name: 'Teams as CSV' }));
  expect(csv.text.trim().split('\r\n')).toEqual([headings, ...written].map(String));
  expect(await workbookFrom(button(desk, 'Download for Excel'), 2)).toEqual([headings, ...due]);
  const printed = desk.getByRole('region', { name: 'Families and teams' }).locator('tbody tr');
  await expect(printed).toHaveText(
    written.map(([rank, family, , mean]) => new RegExp(`^${rank}${family}${mean}`)),
  );
  await keepPages(desk, 'results');
  await desk.goto(`${room.url}/print`);
  await expect(button(desk, 'Print')).toBeEnabled();
  await expect(desk.getByRole('heading', { name: 'family or team' })).toHaveCount(
    due.filter(([rank]) => rank <= 3).length,
  );
  await keepPages(desk, 'certificates');
  await desk.getByRole('checkbox', { name: 'Table numbers' }).check();
  await expect(desk.getByText('Nobody goes alone')).toHaveCount(room.game().tables.length);
});

async function keepPages(page, name) {
  const folder = process.env.BEETLE_TEST_PICTURES;
  if (folder) writeFileSync(`${folder}/families_${name}.pdf`, await page.pdf({ format: 'A4' }));
}

test('families are set by hand, and follow the night’s changes', { tag: '@main' }, async ({
  party,
}) => {
  const room = await paperDrive(party, ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo']);
  const desk = await room.host.open();
  const nameBox = dialog(desk).getByRole('textbox', { name: 'Name of the family or team' });
  const tick = (name) => dialog(desk).getByRole('checkbox', { name }).click();
  const rows = teamList(desk).getByRole('listitem');
  await expect(desk.getByText(/famil/i)).toHaveCount(0);

  const openForm = () => menu(desk, 'Players', 'Families and teams', 'New family');
  await openForm();
  await tick('Ann');
  await tick('Flo');
  await press(desk, 'Save');
  await expect(nameBox).toHaveAttribute('aria-invalid', 'true');
  await nameBox.fill('Lee');
  await desk.reload();
  await openForm();
  await press(desk, 'Save');
  await expect(control(desk, 'Lee')).toContainText('Ann, Flo');
  await expect(dialog(desk).getByRole('radio', { name: 'Together' })).toBeChecked();
  await expect
    .poll(() => nextSeating(stateOf(room)))
    .toContainEqual(expect.arrayContaining([1, 6]));

  await room.order({ type: 'set-team', seats: [2, 3], team: 'Roy' });
  await press(desk, 'Di', 'Roy');
  await expect(control(desk, 'Roy')).toContainText('Bob, Cy, Di');
  await room.play(1, (seat) => seat);
  await expect(rows).toHaveText(['1Lee210.00', '2Roy33.00']);

  // Another host adds Ed while the form is open.
  await press(desk, 'Roy', 'Change its name');
  await nameBox.fill('The Roys');
  await tick('Bob');
  await room.order({ type: 'set-team', seats: [5], team: 'roy' });
  await expect(dialog(desk).getByRole('checkbox', { name: 'Ed' })).toBeChecked();
  await press(desk, 'Save');
  await expect(rows).toHaveText(['1Lee210.00', '2The Roys34.00']);

  await room.order({ type: 'remove', seat: 6 });
  await expect(rows).toHaveText(['1Lee114.00', '2The Roys34.00']);
  await room.order({ type: 'restore', seat: 6 });
  await press(desk, 'Break it up');
  await agree(desk);
  await expect(rows).toHaveText(['1Lee210.00']);
});
