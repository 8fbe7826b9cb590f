import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog } from './support/locators.ts';
import { scan } from './support/picture.ts';

const status = (page) => page.getByRole('status');
const chart = (page, name) => page.getByRole('figure', { name });
const guessBox = (page) => page.getByRole('combobox', { name: 'Your guess' });

/** The chart's table, with its headings. */
async function figures(page) {
  if (await page.getByRole('table').isHidden()) await page.getByText('Show the figures').click();
  await expect(page.getByRole('table')).toBeVisible();
  return page
    .locator('tr')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
}

test('five presses are five throws, and no run gives the answer away', async ({ device, home }) => {
  const page = await device();
  await page.goto(`${home}lab?seed=0`);
  await page.getByRole('radio', { name: 'One die' }).check();
  await button(page, '+1 throw').click({ clickCount: 5 });
  await expect(status(page)).toHaveText('5 throws of one die, seed 0.');
  // Seed 0 begins 2 5 4 2 6.
  expect((await figures(page)).slice(1).map((row) => row[1])).toEqual([...'020111']);

  for (const step of ['10', '100', '10,000']) await button(page, `+${step} throws`).click();
  await expect(status(page)).toHaveText('10,115 throws of one die, seed 0.');
  expect((await figures(page))[0]).toEqual(['Number', 'Throws', 'Share']);
  await expect(page.getByText(/exact:|1 in 6|Expected in/)).toHaveCount(0);

  await button(page, 'Show the exact answer').click();
  await expect(page.getByText('Every number has the same chance: 1 in 6.')).toBeVisible();
  await expect(page.getByText('Expected in 10,115')).toBeVisible();
  expect((await figures(page)).slice(1).map((row) => row[3])).toEqual(Array(6).fill('16.67%'));

  await button(page, 'Start again').click();
  await expect(page.getByText(/exact:|1 in 6|Expected in/)).toHaveCount(0);
  await button(page, '+1 throw').click();
  await expect(status(page)).toHaveText('1 throw of one die, seed 0.');
});

test('a guess is tapped or picked, outlasts a reload with its run, and is judged', async ({
  device,
  home,
}) => {
  const page = await device();
  await page.goto(`${home}lab?experiment=sums`);
  const sums = chart(page, 'What the dice add up to');
  const tick = await sums.locator('svg').getByText('8', { exact: true }).boundingBox();
  await page.mouse.click(tick.x + tick.width / 2, tick.y - 60);
  await expect(sums.getByText('Your guess: 8')).toBeVisible();
  await expect(guessBox(page)).toHaveValue('8');
  await button(page, '+100 throws').click();
  await button(page, '+10 throws').click();
  await expect(status(page)).toHaveText(/^110 throws/);
  const [caption, before] = [await status(page).innerText(), await figures(page)];

  await page.reload();
  await expect(status(page)).toHaveText(caption);
  expect(await figures(page)).toEqual(before);
  await expect(sums.getByText('Your guess: 8')).toBeVisible();
  await button(page, 'Show the exact answer').click();
  await expect(page.getByText('The likeliest sum is 7.', { exact: true })).toBeVisible();
  await guessBox(page).selectOption('7');
  await expect(page.getByText('The likeliest sum is 7. You guessed right!')).toBeVisible();

  await page.getByRole('combobox', { name: 'Number of dice' }).selectOption('3');
  await expect(guessBox(page)).toHaveValue('');
  await expect(page.getByText('likeliest')).toBeHidden();
});

test('the class scans the experiment, with or without the run, and never the answer', async ({
  device,
  home,
}) => {
  const [teacher, pupil] = [await device(), await device()];
  await teacher.goto(`${home}lab?experiment=sums&dice=3`);
  await guessBox(teacher).selectOption('10');
  await button(teacher, '+10 throws').click({ clickCount: 3 });
  await button(teacher, 'Show the exact answer').click();
  await expect(status(teacher)).toHaveText(/^30 throws/);
  const [caption, shown] = [await status(teacher).innerText(), await figures(teacher)];
  await button(teacher, 'Share with the class').click();
  expect(await scan(dialog(teacher))).toBe(`${home}lab?experiment=sums&dice=3`);

  await teacher.getByRole('checkbox', { name: 'Include my results so far' }).check();
  await pupil.goto(await scan(dialog(teacher)));
  await expect(status(pupil)).toHaveText(caption);
  await expect(guessBox(pupil)).toHaveValue('');
  expect(await figures(pupil)).toEqual(shown.map((row) => row.slice(0, -1)));
});

const ownInLab = (home, labels, picture = '') => {
  const rows = labels.map((label) => `${label}-${picture}-1`);
  return `${home}lab?seed=1&rules=own-Church_${rows.join('_')}_end`;
};

test('an own creature has its labels in the rolls, and a link that a class can use', async ({
  device,
  home,
}) => {
  const [teacher, pupil] = [await device(), await device()];
  const labels = ['Window', 'Bell', 'Door', 'Roof', 'Tower', 'Nave'];
  await teacher.goto(ownInLab(home, labels, `011${'34p0fk34'.repeat(70)}`));
  await button(teacher, '+1 game').click();
  const { text } = await download(button(teacher, 'Download CSV of rolls'));
  for (const label of labels) expect(text).toContain(`,${label}\r\n`);
  const caption = await status(teacher).innerText();
  await button(teacher, 'Share with the class').click();
  await teacher.getByRole('checkbox', { name: 'Include my results so far' }).check();
  await pupil.goto(await scan(dialog(teacher)));
  await expect(status(pupil)).toHaveText(caption);

  // Each of these is one grapheme, but so long in a link that no QR code holds them all.
  const family = [...'👨‍👩‍👧‍👦'].map((mark) => `.${mark.codePointAt(0).toString(36)}.`).join('');
  await teacher.goto(
    ownInLab(
      home,
      [...'abcdef'].map((letter) => letter + family.repeat(15)),
    ),
  );
  await button(teacher, 'Share with the class').click();
  await expect(button(teacher, 'Copy link')).toBeVisible();
});

for (const [query, title, trial] of [
  ['experiment=sums&dice=1', 'What the die shows', 'throws'],
  ['experiment=sums&dice=9', 'What the dice add up to', 'throws'],
  ['', 'How long games last', 'games'],
])
  test(`on a small phone, "${title}" is in view above the buttons`, async ({ device, home }) => {
    const page = await device({ viewport: { width: 360, height: 560 } });
    await page.goto(`${home}lab?${query}`);
    await expect(page.getByRole('textbox', { name: 'Seed' })).toBeHidden();
    await button(page, `+100 ${trial}`).click();
    await expect(status(page)).toHaveText(/^100 /);
    await button(page, 'Show the exact answer').press('Enter');
    const picture = await chart(page, title).locator('svg').last().boundingBox();
    const buttons = await page.locator('.dock').boundingBox();
    expect(picture.height).toBeGreaterThan(150);
    expect(picture.y).toBeGreaterThanOrEqual(0);
    expect(picture.y + picture.height).toBeLessThanOrEqual(buttons.y);

    await page.evaluate(() => scrollTo(0, 0));
    const below = button(page, 'Download CSV').first();
    await below.focus();
    const focused = await below.boundingBox();
    expect(focused.y + focused.height).toBeLessThanOrEqual(buttons.y);
    await button(page, 'Start again').click();
    await expect(guessBox(page).first()).toBeInViewport();
  });
