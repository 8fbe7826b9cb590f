import { httpRooms } from '@beetle/client';
import { hostRoom, must, playOut } from '@beetle/client/testing';
import { expectAccessible } from './support/axe.ts';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { overflowOf } from './support/layout.ts';
import { button, dialog } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { paperDrive } from './support/paper-drive.ts';
import { pagesOf } from './support/picture.ts';

const cellsOf = (page) =>
  page
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));

async function follow(page, name) {
  const opened = page.context().waitForEvent('page');
  await menu(page);
  await dialog(page).getByRole('link', { name }).click();
  return opened;
}

test('the results page and its CSV agree with the log', { tag: '@main' }, async ({
  party,
  server,
}) => {
  const names = ['Zoë', '=1+1', '<b>Łukasz</b>', '李雷', 'Di'];
  const { host, people, code } = await party({
    kind: 'drive',
    games: 2,
    pace: 0,
    rules: 'quick',
    people: [null, ...names],
  });
  const page = await follow(await host.open(), 'Results to print');
  await expect(page.getByText('No game has been finished')).toBeVisible();
  await must(host, { type: 'start' });
  await Promise.all(people.map((player) => playOut(player)));
  await expect(page.getByText('Not final: these are the scores after 1 of 2')).toBeVisible();
  await expect(page.getByText('Booby prize')).toBeHidden();
  await must(host, { type: 'start' });
  await must(host, { type: 'end' });
  await expect(page.getByText('Booby prize')).toBeVisible();

  const { commits } = (await httpRooms(server.base).transcript(code)).value;
  const events = commits.flatMap((commit) => commit.events);
  const winner = events.find(({ type }) => type === 'won').seat;
  const logged = names.map((name, index) => {
    const { length } = events.filter(({ seat, part }) => seat === index + 1 && part);
    return [name, length, Number(winner === index + 1), length, 0];
  });
  const expected = logged
    .sort((a, b) => b[1] - a[1])
    .map((row) => [1 + logged.filter((other) => other[1] > row[1]).length, ...row].map(String));
  expect(await cellsOf(page)).toEqual(expected);
  await expect(page.getByRole('listitem')).toHaveText([
    `Game 1 ${names[winner - 1]}`,
    'Game 2 No winner',
  ]);
  await expect(page.getByRole('definition').first()).toContainText(names[winner - 1]);
  await expect(page.getByRole('definition').last()).toContainText(expected[4][1]);
  await expect(
    page.getByText(new Date(commits.at(-1).at).toLocaleDateString('en-GB', { dateStyle: 'long' })),
  ).toBeVisible();
  await expectAccessible(page);

  const { text: csv } = await download(page.getByRole('link', { name: 'Results as CSV' }));
  const rows = expected.map((row) => `${row.join().replace('=', "'=")}\r\n`);
  expect(csv).toBe(`\ufeffRank,Name,Total,Games won,Game 1,Game 2\r\n${rows.join('')}`);
});

test('a full hall and a long drive fit across the paper, black on white', async ({
  party,
  device,
}) => {
  const { host, url } = await party({ kind: 'drive', games: 32 });
  const names = Array.from({ length: 200 }, (_, index) => `${'W'.repeat(21)}${index}`);
  await must(host, { type: 'add-computers', names });
  const game = () => [must(host, { type: 'start' }), must(host, { type: 'end' })];
  await Promise.all(Array.from({ length: 32 }, game).flat());
  const page = await device({ colorScheme: 'dark' });
  await page.goto(`${url}/results`);
  await expect(page.locator('tbody tr')).toHaveCount(400);
  expect((await overflowOf(page)).x).toBe(0);
  // A4 inside its margins, which is narrower than US Letter.
  await page.setViewportSize({ width: 703, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  expect((await overflowOf(page)).x).toBe(0);
  await expect(page.locator('td').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.locator('button', { hasText: 'Print' })).toBeHidden();
});

test('results that are printed while still being drawn have every row', async ({
  party,
  device,
}) => {
  const names = Array.from({ length: 100 }, (_, index) => `Guest ${index}`);
  const room = await paperDrive(party, names, { games: 1 });
  await room.play(1, () => 3);
  const page = await device();
  await page.addInitScript(() => {
    const rows = () => document.querySelectorAll('tbody tr').length;
    new MutationObserver(async (_, observer) => {
      const before = rows();
      if (before === 0) return;
      observer.disconnect();
      dispatchEvent(new Event('beforeprint'));
      // A browser runs the microtasks of that event before it prints, and nothing later.
      await null;
      window.printed = { wasPartial: before < 100, rows: rows() };
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto(`${room.url}/results`);
  await expect.poll(() => page.evaluate('window.printed')).toEqual({ wasPartial: true, rows: 100 });
});

test('a room that is no drive, or no room, has no results', async ({ device, home, server }) => {
  const page = await device();
  await page.goto(`${home}r/${(await hostRoom(server.base)).room}/results`);
  await expect(page.getByRole('heading', { name: 'not a drive' })).toBeVisible();
  await page.goto(`${home}r/CDF346/results`);
  await expect(page.getByText('No room has that code')).toBeVisible();
});

test('the desk and the menu both lead to cards for the drive’s rules and games', async ({
  party,
  home,
}) => {
  const { host } = await party({ kind: 'drive', rules: 'tail', games: 5 });
  const page = await host.open();
  const cards = (within) => within.getByRole('link', { name: 'Blank score cards' });
  await expect(cards(page)).toHaveAttribute('href', `${home}cards?rules=tail&games=5`);
  await menu(page);
  await expect(cards(dialog(page))).toHaveAttribute('href', `${home}cards?rules=tail&games=5`);
});

test('a blank card is one sheet, with the chosen rules and games', async ({ device, home }) => {
  const page = await device();
  expect((await page.goto(`${home}cards?rules=tail&games=6`)).status()).toBe(200);
  const card = page.getByRole('article');
  await expect(card.getByText(/^Game \d+$/)).toHaveCount(6);
  await expect(card).toContainText('tail');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'American' }).check();
  await page.getByRole('combobox').selectOption('24');
  await expect(card.getByText(/^Game \d+$/)).toHaveCount(24);
  await expect(card).toContainText('nose');
  expect((await overflowOf(page)).x).toBe(0);
  expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([1, 1]);

  const printed = page.evaluate(
    () => new Promise((done) => addEventListener('beforeprint', () => done(true))),
  );
  await button(page, 'Print').click();
  expect(await printed).toBe(true);
});
