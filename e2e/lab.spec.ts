import { expectAccessible } from './support/axe.ts';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { overflowOf, SMALL_PHONE } from './support/layout.ts';
import { button } from './support/locators.ts';
import { outputOf } from './support/output.ts';

const beetle = (args: string, input = '') => outputOf(args.split(' '), input);
const simulate = (flags: string) => JSON.parse(beetle(`simulate --json ${flags}`));

const status = (page) => page.getByRole('status');
const box = (page, name) => page.getByRole('textbox', { name });
const percent = (share) => `${(100 * share).toFixed(2)}%`;
const seen = (counts) => counts.flatMap((count, value) => (count ? [[value, count]] : []));
const seenIn = (rows) => rows.filter((row) => row[1] > 0).map((row) => row.slice(0, 2));

async function open(device, home, query = '', options = {}) {
  const page = await device(options);
  await page.goto(`${home}lab${query}`);
  return page;
}

/** A downloaded file's rows below its heading, as numbers. */
async function csv(page, name, heading) {
  const { text } = await download(button(page, `Download CSV of ${name}`));
  const [first, ...lines] = text.split('\r\n');
  expect(first).toBe(`\ufeff${heading}`);
  return lines.slice(0, -1).map((line) => line.split(',').map(Number));
}

/** Waits for the status to match, and returns what the pattern captures. */
async function readStatus(page, pattern) {
  await expect(status(page)).toHaveText(pattern);
  return pattern.exec(await status(page).innerText())[1];
}

async function figures(page, title) {
  const chart = page.getByRole('figure', { name: title });
  await chart.getByText('Show the figures').click();
  await expect(chart.getByRole('table')).toBeVisible();
  return chart
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [...cells].map((cell) => cell.textContent.replaceAll(',', ''))),
    );
}

async function expectCsvOf(page, { games, wins, turns, exact }) {
  expect(seenIn(await csv(page, 'turns', 'turns,games,share,exact'))).toEqual(seen(turns));
  expect(await csv(page, 'wins', 'seat,wins,share,exact')).toEqual(
    wins.map((count, seat) => [seat + 1, count, count / games, exact.chances[seat]]),
  );
}

test('a million games give the figures of the console', async ({ device, home }) => {
  const page = await open(device, home, '?players=3&rules=quick&seed=9');
  await button(page, '1,000,000 games').click();
  const expected = simulate('--games 1000000 --players 3 --rules quick --seed 9');
  const { games, wins, turns, meanTurns, exact } = expected;
  await expect(status(page)).toHaveText('1,000,000 games, 3 players, Quick rules, seed 9.', {
    timeout: 120_000,
  });
  await button(page, 'Show the exact answer').click();
  const means = `Mean turns: ${meanTurns.toFixed(3)} (exact: ${exact.meanTurns.toFixed(3)})`;
  await expect(page.getByText(means)).toBeVisible();
  await expect(page.getByText('slightly biased')).toBeVisible();
  expect(await figures(page, 'Wins by seat')).toEqual(
    wins.map((n, seat) => [
      `${seat + 1}`,
      `${n}`,
      percent(n / games),
      percent(exact.chances[seat]),
    ]),
  );
  const rows = await figures(page, 'How long games last');
  expect(seenIn(rows.map((row) => row.map(Number)))).toEqual(seen(turns));
  await expectCsvOf(page, expected);
  await expectAccessible(page);
});

test('one game, from the home page, and its seed in the address', { tag: '@main' }, async ({
  device,
  home,
}) => {
  const page = await device({ viewport: SMALL_PHONE });
  await page.goto(home);
  await page.getByRole('link', { name: 'Probability lab' }).click();
  await button(page, '1 game').click();
  const seed = await readStatus(page, /seed (\d+)/);
  const { player, turns } = simulate(`--seed ${seed}`);
  await page.getByText('Repeat a run').click();
  await button(page, 'Keep this seed').click();
  await expect(page.getByText(`Player ${player} won in ${turns} turns`)).toBeVisible();
  await expect(page).toHaveURL(`${home}lab?seed=${seed}`);

  await box(page, 'Seed').fill('0');
  await expect(page).toHaveURL(`${home}lab?seed=0`);
  await page.reload();
  await button(page, '1 game').press('Enter');
  await expect(page.getByText('Player 3 won in 26 turns')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Winner' })).toContainText('Player 3');
  expect(await csv(page, 'rolls', 'turn,player,face,part')).toHaveLength(103);
  expect((await overflowOf(page)).x).toBe(0);
  await expectAccessible(page);
});

test('Stop keeps the games so far, and a new setting ends the run', async ({ device, home }) => {
  const page = await open(device, home, '?players=1000&seed=5');
  const progress = page.getByRole('progressbar');
  await button(page, '1,000,000 games').click();
  await expect(progress).toHaveAttribute('value', /^[1-9]/);
  await button(page, 'Stop').click();
  const games = await readStatus(page, /^Stopped after ([\d,]+) games/);
  await expectCsvOf(page, simulate(`--games ${games.replace(',', '')} --players 1000 --seed 5`));
  expect(await figures(page, 'Wins by seat')).toHaveLength(20);

  await button(page, '1,000,000 games').click();
  await expect(progress).toHaveAttribute('value', /^[1-9]/);
  await box(page, 'Players').fill('2');
  await expect(progress).toBeHidden();
  await button(page, 'Show the exact answer').click();
  await expect(page.getByText('Mean turns should be 37.205')).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
  await button(page, '100 games').click();
  await expect(status(page)).toHaveText(/^100 games/);
  await expectCsvOf(page, simulate('--games 100 --players 2 --seed 5'));
});

test('dice sums are those of the console, paced or not', async ({ device, home }) => {
  const page = await open(device, home, '?seed=7', { reducedMotion: 'no-preference' });
  await page.getByRole('radio', { name: 'Dice sums' }).check();
  await page.getByRole('combobox', { name: 'Number of dice' }).selectOption('3');
  await expect(page).toHaveURL(`${home}lab?experiment=sums&dice=3&seed=7`);
  const screen = beetle('dice --seed 7 --count 3', 'T\nS\n'.repeat(111));
  const sums = [...screen.matchAll(/Sum is: (\d+)/g)].map(([, sum]) => Number(sum));
  await button(page, '1 throw').click();
  await expect(page.getByRole('figure', { name: 'The last throw' })).toHaveText(`= ${sums[0]}`);
  await button(page, '10 throws').click();
  await button(page, '100 throws').click();
  await expect(status(page)).toHaveText('111 throws of 3 dice, seed 7.');
  const ways = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
  expect(await csv(page, 'sums', 'sum,throws,share,exact')).toEqual(
    ways.map((way, index) => {
      const count = sums.filter((sum) => sum === index + 3).length;
      return [index + 3, count, count / 111, way / 216];
    }),
  );
});

test('bad input says what is allowed, and a lost worker says so', async ({ device, home }) => {
  const page = await open(device, home, '?players=1001&rules=<b>&seed=-1&dice=10');
  const rules = page.getByRole('combobox', { name: 'Rules' });
  await expect(rules).toHaveAccessibleDescription(/one of Classic, Tail, Quick, American/);
  await expect(box(page, 'Seed')).toHaveAccessibleDescription(/from 0 to 9007199254740991/);
  await expectAccessible(page);
  await rules.selectOption('Tail');
  await box(page, 'Seed').fill('');
  for (const players of ['1001', '0', '', '2.5', '1e2', 'four']) {
    await box(page, 'Players').fill(players);
    await button(page, '100 games').click();
    await expect(box(page, 'Players')).toBeFocused();
    await expect(box(page, 'Players')).toHaveAccessibleDescription(/from 1 to 1,000/);
  }
  await box(page, 'Players').fill('1,000');
  await page.context().route('**/worker-*.js', (route) => route.abort());
  await button(page, '100 games').click();
  await expect(page.getByRole('alert').getByText('could not be run')).toBeVisible();
  await page.goto(`${home}lab?experiment=sums&dice=10`);
  await expect(page.getByText('Choose from 1 to 9 dice.')).toBeVisible();
});

test('whole games can be of any creature', async ({ device, home }) => {
  const page = await device();
  await page.goto(`${home}lab?seed=3`);
  for (const label of ['Snowman', 'Chick', 'Pumpkin']) {
    await page.getByRole('combobox', { name: 'Rules' }).selectOption({ label });
    await expect(page.getByRole('radio', { name: label })).toBeChecked();
    await button(page, '100 games').click();
    await expect(status(page)).toHaveText(`100 games, 4 players, ${label} rules, seed 3.`);
    await expectCsvOf(page, simulate(`--games 100 --seed 3 --rules ${label}`));
  }
});
