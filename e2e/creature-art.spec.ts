import { readFileSync } from 'node:fs';
import { mapRows } from '@beetle/engine';
import { CHURCH } from '@beetle/engine/testing';
import type { Locator, Page } from '@playwright/test';
import { download } from './support/download.ts';
import { drawBody } from './support/drawing.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, nameBox, rollButton } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { examine } from './support/picture.ts';

const ART = /assets\/(snowman|chick|pumpkin|rosette)-/;
const PUMPKIN_ORANGE = 0xff9a2e;
const CHICK_YELLOW = 0xffe25e;
const PEN = 0x2a1e19;

/** The creatures that are drawn, each once and in order. One whose art has not come is "none". */
const expectCreatures = (within: Page | Locator, names: string[]) =>
  expect
    .poll(() =>
      within
        .locator('svg[data-seat]')
        .evaluateAll((all) => [...new Set(all.map(({ dataset }) => dataset.creature ?? 'none'))]),
    )
    .toEqual(names);

async function play(room, rules) {
  await room.order({ type: 'configure', rules });
  await room.order({ type: 'start' });
  await room.playToEnd();
}

test('a page fetches the art of its own creature, and of no other', async ({ party, device }) => {
  const room = await party({ people: ['Ann'] });
  const page = await device();
  const fetched = new Set();
  page.on('request', (request) => fetched.add(ART.exec(request.url())?.[1]));
  await page.goto(room.url);
  await expectCreatures(page, ['beetle']);
  expect([...fetched].filter(Boolean)).toEqual([]);
  await room.order({ type: 'configure', rules: 'snowman' });
  await expectCreatures(page, ['snowman']);
  expect([...fetched].filter(Boolean)).toEqual(['snowman']);
});

test('art that fails to arrive is fetched again, and the name that was typed is kept', async ({
  party,
  device,
}) => {
  const room = await party({ people: ['Ann'] });
  const page = await device();
  await page.goto(room.url);
  await expectCreatures(page, ['beetle']);
  await nameBox(page).fill('Bob');
  await page.route(/assets\/chick-.*\.js/, (route) => route.abort(), { times: 1 });
  await room.order({ type: 'configure', rules: 'chick' });
  await expect(page.locator('[data-creature=chick]')).toBeVisible();
  await expect(nameBox(page)).toHaveValue('Bob');
});

test('each game keeps its creature in replays, the album and its picture', {
  tag: '@main',
}, async ({ party }) => {
  const room = await party({ people: ['Ann', 'Bob'] });
  await play(room, 'pumpkin');
  await play(room, 'chick');
  // The album shows only the games in which somebody drew.
  for (const game of [1, 2]) await room.order(drawBody(1, game));
  const page = await room.host.open();
  await expectCreatures(page, ['chick']);
  await page.goto(`${room.url}/replay/1`);
  await expectCreatures(page, ['pumpkin']);
  await page.goto(`${room.url}/album`);
  for (const [at, creature] of ['pumpkin', 'chick'].entries())
    await expectCreatures(page.getByRole('region', { name: `Game ${at + 1}` }), [creature]);
  const { path } = await download(page.getByRole('button', { name: /^Save/ }).first());
  const shares = await examine(page, readFileSync(path), {
    pumpkin: PUMPKIN_ORANGE,
    chick: CHICK_YELLOW,
  });
  expect(Math.min(shares.pumpkin, shares.chick)).toBeGreaterThan(0.005);
});

test('a drive shows its creature on phones, the projector and paper', async ({
  party,
  device,
  home,
}) => {
  const room = await party({
    kind: 'drive',
    people: [null, 'Ann', 'Bob'],
    rules: 'snowman',
    games: 2,
    pace: 0,
    timer: 0,
  });
  const [phone, wall, desk] = [await room.people[1].open(), await device(), await room.host.open()];
  await wall.goto(`${room.url}/watch`);
  for (const page of [phone, wall]) await expectCreatures(page, ['snowman']);
  await menu(desk, 'Players');
  await expectCreatures(dialog(desk), ['snowman']);
  await room.order({ type: 'start' });
  await expect(rollButton(phone)).toBeVisible();
  await room.playToEnd();
  for (const page of [phone, wall]) await expectCreatures(page, ['snowman']);
  for (const address of [`${room.url}/print`, `${home}cards?rules=snowman`]) {
    await wall.goto(address);
    await expect(button(wall, 'Print')).toBeEnabled();
    await expectCreatures(wall.getByRole('article'), ['snowman']);
  }
});

test('an own creature’s labels stay text, and are in its saved picture', async ({ party }) => {
  async function inkInPicture(label: string) {
    const rules = mapRows(CHURCH, (rule, face) => (face === 6 ? { ...rule, label } : rule));
    const room = await party({ people: ['Ann'] });
    await play(room, rules);
    const page = await room.host.open();
    await page.goto(`${room.url}/album`);
    await expect(
      page.locator('[data-creature=own]').getByText(label, { exact: true }),
    ).toBeVisible();
    const { path } = await download(page.getByRole('button', { name: /^Save/ }).first());
    return (await examine(page, readFileSync(path), { pen: PEN })).pen;
  }
  expect(await inkInPicture('<b>&')).toBeGreaterThan(await inkInPicture('.'));
});

test('a label in a picture runs its own way, whichever way the page does', async ({
  party,
  device,
}) => {
  const rules = mapRows(CHURCH, (rule, face) => (face === 6 ? { ...rule, label: 'Nave!' } : rule));
  const room = await party({ people: ['Ann'], rules });
  const page = await room.host.open(await device({ locale: 'ar' }));
  const label = page.locator('[data-creature=own] text', { hasText: 'Nave!' }).first();
  const [first, last] = await label.evaluate((text) =>
    [0, 4].map((at) => text.getExtentOfChar(at).x),
  );
  expect(last).toBeGreaterThan(first);
});
