import { readFileSync } from 'node:fs';
import { must } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { download } from './support/download.ts';
import { BLUE, drawBody } from './support/drawing.ts';
import { inkOf } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog } from './support/locators.ts';
import { examine, pagesOf } from './support/picture.ts';

const spread = (page: Page, name: string) => page.getByRole('region', { name });
const frames = (page: Page, name: string) => spread(page, name).getByRole('listitem');

async function savedAlbum(page: Page) {
  const { path } = await download(button(page, 'Save as one picture'));
  return examine(page, readFileSync(path), { blue: BLUE });
}

test('an album has each game by its own rules, and loses what a host hides', async ({
  party,
  device,
}) => {
  const room = await party({ people: ['Ann', 'Bob'], seed: 42, prompt: 'space' });
  const [, bob] = room.people;
  const page = await device();
  await page.goto(`${room.url}/album`);
  await expect(page.getByText('fills up as games are played')).toBeVisible();

  await room.order({ type: 'start' });
  await room.playToEnd();
  const champion = ['Ann', 'Bob'][room.game().winner.seat - 1];
  await must(bob, drawBody(2));
  await must(bob, { type: 'name-drawing', seat: 2, game: 1, name: '<b>Rude</b>' });
  await room.order({ type: 'vote', seat: 1, game: 1, for: 2 });
  await room.order({ type: 'configure', rules: 'snowman' });
  for (const type of ['start', 'end', 'start']) await room.order({ type });
  await room.order({ type: 'name-drawing', seat: 1, game: 2, name: 'Frosty' });

  const stars = frames(page, 'The stars of the evening');
  await expect(stars.filter({ hasText: 'Champion' })).toContainText(champion);
  await expect(stars.filter({ hasText: 'Best drawn' })).toContainText('<b>Rude</b>');
  await expect(spread(page, 'Game 1 · In space').locator('[data-part=leg]')).toHaveCount(12);
  await expect(frames(page, 'Game 2 · No winner').first()).toContainText('Frosty');
  await expect(spread(page, 'Game 2').locator('[data-part=leg]')).toHaveCount(0);
  await expect(spread(page, 'Game 3 · Still being played')).toBeVisible();
  expect((await savedAlbum(page)).blue).toBeGreaterThan(0.002);
  expect(await pagesOf(page, 'A4')).toBe(1);

  await room.order({ type: 'hide-drawing', seat: 2, game: 1, hidden: true });
  await expect(inkOf(page, 2)).toHaveCount(0);
  await expect(page.getByText(/Rude|Best drawn/)).toHaveCount(0);
  expect((await savedAlbum(page)).blue).toBe(0);
  await room.order({ type: 'remove', seat: 1 });
  await expect(page.getByText(/Frosty|Ann/)).toHaveCount(0);
});

test('in a drive, a drawing is named between games, and the album gathers the whole hall’s', async ({
  party,
}) => {
  const names = Array.from({ length: 19 }, (_, index) => `Guest ${index}`);
  const settings = { games: 1, pace: 0, timer: 0, drawing: true, title: 'Harvest supper' };
  const room = await party({ kind: 'drive', people: [null, 'Ann'], rules: 'quick', ...settings });
  const crowd = await room.arrive(names);
  const ann = await room.people[1].open();
  await room.order({ type: 'start' });
  await room.playToEnd();
  for (const seat of crowd.view.you.seats) await must(crowd, drawBody(seat));
  await expect(button(ann, 'Play again')).toHaveCount(0);
  await button(ann, 'Name it').click();
  await ann.keyboard.type('Dotty\n');
  await expect(dialog(ann)).toBeHidden();

  await ann.goto(`${room.url}/album`);
  await expect(ann.getByRole('heading', { name: 'Harvest supper' })).toBeVisible();
  await expect(frames(ann, 'Game 1')).toHaveCount(20);
  await expect(frames(ann, 'Game 1').filter({ hasText: 'Dotty' })).toContainText('by Ann');
  await expect(frames(ann, 'The stars').first()).toContainText('Champion');
  expect((await savedAlbum(ann)).blue).toBeGreaterThan(0.02);
});

test('a long album draws what is scrolled to, and all of it for printing', async ({ party }) => {
  const room = await party({ people: ['Ann', 'Bob'], headStart: true });
  for (let game = 1; game <= 16; game++) {
    if (game === 12) await room.order({ type: 'configure', rules: 'snowman' });
    await room.order({ type: 'start' });
    await room.order(drawBody(1, game));
    await room.order({ type: 'end' });
  }
  const page = await room.host.open();
  await page.goto(`${room.url}/album`);
  const inkIn = (game) => inkOf(spread(page, `Game ${game} ·`), 1);
  await expect(button(page, 'Save as one picture')).toBeVisible();
  await expect(inkIn(1)).toBeAttached();
  await expect(inkIn(8)).toHaveCount(0);
  await spread(page, 'Game 8 ·').scrollIntoViewIfNeeded();
  await expect(inkIn(8)).toBeAttached();
  await expect(inkIn(16)).toHaveCount(0);

  // Unlike the browser's own Print, the page's comes in the middle of a script.
  for (const print of [() => pagesOf(page, 'A4'), () => button(page, 'Print').click()]) {
    await page.reload();
    await expect(button(page, 'Print')).toBeVisible();
    await page.evaluate(() =>
      addEventListener('afterprint', () => {
        window.printed = document.querySelectorAll('main [data-ink]').length;
      }),
    );
    await print();
    await expect.poll(() => page.evaluate('window.printed')).toBe(16);
  }
});
