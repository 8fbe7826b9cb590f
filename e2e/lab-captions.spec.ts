import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';

const house = (legs) =>
  `eye-2-head_antenna-2-head_leg-${legs}-body_wing-2-body_head-1-body_body-1_end`;

test('runs that differ in any setting differ in caption and file name', async ({
  device,
  home,
}) => {
  const page = await device();
  const queries = [
    '',
    'again=yes',
    'players=5',
    'rules=quick',
    `rules=${house(4)}`,
    `rules=${house(5)}`,
  ];
  const [captions, files] = [[], []];
  for (const query of queries) {
    await page.goto(`${home}lab?seed=7&trials=100&${query}`);
    files.push((await download(button(page, 'Download CSV of wins'))).name);
    captions.push(await page.getByRole('status').innerText());
  }
  expect([new Set(captions).size, new Set(files).size]).toEqual([queries.length, queries.length]);
  expect(captions[1]).toBe('100 games, 4 players, Classic rules with another go, seed 7.');
  expect(files[1]).toBe('wins-100-games-4-players-classic-rules-with-another-go-seed-7.csv');
});

test('a run with no seed gets a large one, and has no bias to own up to', async ({
  device,
  home,
}) => {
  const page = await device();
  await page.goto(`${home}lab?players=3&trials=100`);
  await expect(page.getByRole('status')).toHaveText(/^100 games, .* seed \d{11}\.$/);
  await expect(page.getByText('slightly biased')).toBeHidden();
});
