import { readFileSync } from 'node:fs';
import { download } from './support/download.ts';
import { inkOf } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { PROJECTOR } from './support/layout.ts';
import { button, card, heading } from './support/locators.ts';
import { expectFairDice } from './support/menu.ts';
import { examine } from './support/picture.ts';

const SKY = 0x39a9f2;
const strokes = [{ colour: 4, points: [300, 500, 700, 500, 700, 800, 300, 800, 300, 510] }];

/** A finished game of Ann's and Bob's, whose winner is now called Rudeword and has drawn a body. */
async function wonAndDrawn(party, settings = {}) {
  const room = await party({ rules: 'quick', drawing: true, ...settings });
  await room.seatWithHost(['Ann', 'Bob']);
  await room.order({ type: 'start' });
  await room.playToEnd();
  const { seat } = room.game().winner;
  await room.order({ type: 'rename', seat, name: 'Rudeword' });
  await room.order({ type: 'draw', seat, game: 1, part: 'body', index: 0, strokes });
  const hide = (hidden) => room.order({ type: 'hide-drawing', seat, game: 1, hidden });
  return { room, seat, hide };
}

async function skyInPicture(page) {
  const { path } = await download(button(page, 'Save picture'));
  return (await examine(page, readFileSync(path), { sky: SKY })).sky;
}

for (const later of [[], ['start', 'end']]) {
  test(`an open replay loses what a host takes down, ${later.length / 2} games later`, async ({
    party,
    device,
  }) => {
    const { room, seat, hide } = await wonAndDrawn(party);
    for (const type of later) await room.order({ type });
    const page = await device();
    await page.goto(`${room.url}/replay/1`);
    const position = page.getByRole('slider', { name: 'Position' });
    await position.press('End');
    const end = await position.inputValue();
    await page.locator('summary').first().click();
    await expect(inkOf(page, seat)).toHaveCount(2);
    expect(await skyInPicture(page)).toBeGreaterThan(0);

    await hide(true);
    await expect(inkOf(page, seat)).toHaveCount(0);
    expect(await skyInPicture(page)).toBe(0);
    await hide(false);
    await expect(inkOf(page, seat)).toHaveCount(2);

    await room.order({ type: 'rename', seat, name: 'Lesser' });
    await expect(card(page, 'Lesser')).toBeVisible();
    expect(await page.content()).not.toContain('Rudeword');

    await room.order({ type: 'remove', seat });
    await expect(card(page, 'Someone')).toBeVisible();
    await expect(inkOf(page, seat)).toHaveCount(0);
    expect(await skyInPicture(page)).toBe(0);
    expect(await page.content()).not.toContain('Lesser');
    for (const file of ['Download CSV', 'Download JSON']) {
      expect((await download(button(page, file))).text).not.toMatch(/Rudeword|Lesser/);
    }
    await expect(position).toHaveValue(end);
  });
}

for (const settings of [{ kind: 'table' }, { kind: 'drive', pace: 0, timer: 0 }]) {
  test(`a removed winner’s drawing goes from a ${settings.kind}’s result and big screen`, async ({
    party,
    device,
  }) => {
    const { room, seat, hide } = await wonAndDrawn(party, settings);
    await hide(false);
    const [phone, wall] = [await room.host.open(), await device({ viewport: PROJECTOR })];
    await wall.goto(`${room.url}/watch`);
    for (const page of [phone, wall]) await expect(inkOf(page, seat)).not.toHaveCount(0);
    await room.order({ type: 'remove', seat });
    for (const page of [phone, wall]) {
      await expect(page.getByText('Someone wins').first()).toBeVisible();
      await expect(inkOf(page, seat)).toHaveCount(0);
      expect(await page.content()).not.toContain('Rudeword');
    }
    await room.order({ type: 'restore', seat });
    await expect(inkOf(phone, seat)).not.toHaveCount(0);
  });
}

test('an open gallery and results page lose a drawing and a name', async ({ party, device }) => {
  const { room, seat, hide } = await wonAndDrawn(party, { kind: 'drive', pace: 0, timer: 0 });
  const [phone, results] = [await room.host.open(), await device()];
  await results.goto(`${room.url}/results`);
  await button(phone, 'Gallery').click();
  await expect(inkOf(phone.getByRole('dialog'), seat)).toHaveCount(1);
  await expect(results.getByText('Rudeword').first()).toBeVisible();
  await hide(true);
  await expect(inkOf(phone, seat)).toHaveCount(0);
  await room.order({ type: 'remove', seat });
  for (const page of [phone, results]) await expect(page.getByText('Rudeword')).toHaveCount(0);
});

test('an open replay goes with its room', async ({ party, device, server }) => {
  const { room } = await wonAndDrawn(party);
  const page = await device();
  await page.goto(`${room.url}/replay/1`);
  await expect(heading(page)).toHaveText('Replay of game 1');
  const data = { token: room.hostToken };
  await page.request.post(`${server.base}api/rooms/${room.code}/delete`, { data });
  await expect(heading(page)).toHaveText('That room is not here');
});

test('the dice check passes on a page that saw names which have since gone', async ({ party }) => {
  const room = await party({ rules: 'quick', people: ['Ann'] });
  const page = await room.host.open();
  await room.arrive(['Rudeword']);
  await room.arrive(['Worse']);
  await room.order({ type: 'rename', seat: 2, name: 'Bob' });
  await room.order({ type: 'remove', seat: 3 });
  await room.order({ type: 'start' });
  await room.playToEnd();
  await expectFairDice(page);
});
