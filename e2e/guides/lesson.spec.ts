import { expect, test } from '../support/fixtures.ts';
import { button, dialog } from '../support/locators.ts';
import { scan } from '../support/picture.ts';
import { GUIDE_LAPTOP, GUIDE_PHONE, shoot } from './shoot.ts';

const guess = (page, value) =>
  page.getByRole('combobox', { name: 'Your guess' }).first().selectOption(value);

async function add(page, step, total) {
  await button(page, `+${step}`).click();
  await expect(page.getByRole('status')).toHaveText(new RegExp(`^${total} `));
}

async function reveal(page, answer) {
  await button(page, 'Show the exact answer').click();
  await expect(page.getByText(answer)).toBeVisible();
}

async function expectCounts(page, counts) {
  await page.getByText('Show the figures').last().click();
  await expect(page.getByRole('table').locator('tbody tr > :nth-child(2)')).toHaveText(
    counts.split(' '),
  );
  await page.getByText('Show the figures').last().click();
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
}

test('the lesson goes as its guide says', async ({ device, home }) => {
  const board = await device({ ...GUIDE_LAPTOP, reducedMotion: 'reduce' });
  await board.goto(home);
  await board.getByRole('link', { name: 'Probability lab' }).click();
  await board.getByText('Repeat a run').click();
  await board.getByRole('textbox', { name: 'Seed' }).fill('42');
  await board.getByText('Repeat a run').click();

  await board.getByRole('radio', { name: 'One die' }).check();
  await guess(board, '6');
  await add(board, '10 throws', '10');
  await expectCounts(board, '3 1 0 1 2 3');
  await shoot(board, 'lesson-die');
  await add(board, '100 throws', '110');
  await expectCounts(board, '21 12 12 20 20 25');
  await add(board, '10,000 throws', '10,110');
  await reveal(board, 'Every number has the same chance: 1 in 6.');
  await expectCounts(board, '1,668 1,635 1,653 1,720 1,714 1,720');

  await board.getByRole('radio', { name: 'Dice sums' }).check();
  await guess(board, '9');
  await add(board, '10 throws', '10');
  await expectCounts(board, '1 1 1 2 1 1 0 0 2 0 1');
  await add(board, '100 throws', '110');
  await add(board, '10,000 throws', '10,110');
  await reveal(board, 'The likeliest sum is 7.');
  await expectCounts(board, '282 526 825 1,101 1,425 1,693 1,439 1,113 819 597 290');
  await shoot(board, 'lesson-sums');

  await board.getByRole('radio', { name: 'Beetle' }).check();
  await guess(board, '20');
  await add(board, '1 game', '1');
  await expect(board.getByText('Player 1 won in 31 turns')).toBeVisible();
  await add(board, '100 games', '101');
  await expectCounts(board, '26 26 26 23');
  await add(board, '10,000 games', '10,101');
  await reveal(board, 'Mean turns: 32.249 (exact: 32.265).');
  await expectCounts(board, '2,754 2,550 2,415 2,382');
  await shoot(board, 'lesson-games');

  await board.getByRole('radio', { name: 'Dice sums' }).check();
  await board.getByRole('combobox', { name: 'Number of dice' }).selectOption('3');
  await board.getByText('Repeat a run').click();
  await board.getByRole('textbox', { name: 'Seed' }).clear();
  await button(board, 'Share with the class').click();
  await expect(dialog(board)).toContainText('Everyone gets results of their own.');
  await shoot(board, 'lesson-share');

  const pupil = await device({ ...GUIDE_PHONE, reducedMotion: 'reduce' });
  await pupil.goto(await scan(dialog(board)));
  await guess(pupil, '12');
  await add(pupil, '100 throws', '100');
  await shoot(pupil, 'lesson-pupil');
  await reveal(pupil, 'The likeliest sums are 10 and 11.');
});
