import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { LONGEST_NAME } from './support/layout.ts';
import { button } from './support/locators.ts';
import { paperDrive } from './support/paper-drive.ts';
import { pagesOf } from './support/picture.ts';

/** Each paper's sides within the margins, in pixels. */
const PAPERS = { A4: [703, 1032], A5: [469, 703], Letter: [725, 965] };

/** Whatever reaches past the edge of its sheet, where it would be cut off. */
const cutOff = (page: Page) =>
  page.getByRole('article').evaluateAll((sheets) =>
    sheets.flatMap((sheet) => {
      const edge = sheet.getBoundingClientRect();
      return [...sheet.querySelectorAll('h2, p, li')].flatMap((element) => {
        const { top, bottom, right } = element.getBoundingClientRect();
        const past = Math.max(edge.top - top, bottom - edge.bottom, right - edge.right);
        return past > 1 ? element.textContent : [];
      });
    }),
  );

async function expectSheets(page: Page, count: number) {
  await expect(page.getByRole('article')).toHaveCount(count);
  await page.emulateMedia({ media: 'print' });
  for (const [format, sides] of Object.entries(PAPERS)) {
    for (const landscape of [false, true]) {
      const [width, height] = landscape ? sides.toReversed() : sides;
      await page.setViewportSize({ width, height });
      const printed = { sheets: await pagesOf(page, format, landscape), cut: await cutOff(page) };
      expect(printed, `${format}, ${width} by ${height}`).toEqual({ sheets: count, cut: [] });
    }
  }
}

test('each item is one whole sheet, on any paper and either way up', async ({
  party,
  device,
  home,
}) => {
  const title = 'The Llanfair and District Women’s Institute Winter Social';
  const settings = { games: 1, title, headStart: true, rollAgain: true };
  const room = await paperDrive(party, [LONGEST_NAME, 'Bo'], settings);
  await room.play(1, () => 3);
  const page = await device();
  await page.goto(`${room.url}/print`);
  for (const name of ['Poster', 'Table numbers', 'Score cards'])
    await page.getByRole('checkbox', { name }).check();
  await expectSheets(page, 1 + 1 + 3 + 4);
  await page.goto(`${home}cards?games=48`);
  await expectSheets(page, 2);
});

test('a table number sends nobody to a table that may not be in play', async ({
  party,
  device,
}) => {
  const room = await paperDrive(party, ['Ann', 'Bo']);
  const page = await device();
  await page.goto(`${room.url}/print`);
  await page.getByRole('combobox', { name: 'Tables' }).selectOption('3');
  const up = 'best score goes up to the next table From the last table in play, that is table 1.';
  await expect(page.getByRole('article').filter({ hasText: 'best score' })).toContainText(
    ['the last table in play', 'table 1', 'table 2'].map(
      (down) => `${up}The lowest score goes to ${down}`,
    ),
  );
});

test('a large pack is drawn a little at a time, and never printed in part', async ({
  party,
  device,
}) => {
  const names = Array.from({ length: 40 }, (_, index) => `Guest ${index}`);
  const room = await paperDrive(party, names);
  const page = await device();
  await page.addInitScript(() => {
    window.steps = [];
    new MutationObserver(() => {
      const drawn = document.querySelectorAll('article').length;
      const offered = !!document.querySelector('main .primary:enabled');
      steps.push({ drawn, offered, told: /Preparing the pages/.test(document.body?.textContent) });
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.goto(`${room.url}/print`);
  await expect(page.getByText('52 sheets to print')).toBeVisible();
  await expect(button(page, 'Print')).toBeEnabled();
  const partial = (await page.evaluate('steps')).filter(({ drawn }) => drawn > 0 && drawn < 52);
  expect(partial.length).toBeGreaterThan(10);
  expect(partial.filter(({ offered, told }) => offered || !told)).toEqual([]);

  await room.order({ type: 'configure', title: 'Harvest supper' });
  await page.getByText('Harvest supper').first().waitFor();
  expect(await pagesOf(page, 'A4')).toBe(52);
  await expect(page.getByRole('article').filter({ hasText: 'Harvest supper' })).toHaveCount(52);
});

test('a half-typed title outlasts a reload', async ({ party }) => {
  const room = await paperDrive(party, ['Ann', 'Bo']);
  const desk = await room.host.open();
  const title = desk.getByRole('textbox', { name: 'Title' });
  await title.fill('Harvest sup');
  await desk.reload();
  await expect(title).toHaveValue('Harvest sup');
  await title.focus();
  await title.blur();
  await expect.poll(() => room.host.view.state.settings.title).toBe('Harvest sup');
});
