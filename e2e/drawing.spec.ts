import { readFileSync } from 'node:fs';
import { must, until } from '@beetle/client/testing';
import { expectAccessible } from './support/axe.ts';
import { BLUE, drawBody } from './support/drawing.ts';
import { drawButton, inkOf, inkOnPad, openPad, putPadAway, ring } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { NO_SCROLL, overflowOf, PROJECTOR } from './support/layout.ts';
import { button, card, dialog, menuButton, rollButton } from './support/locators.ts';
import { examine } from './support/picture.ts';

const TOUCH = { hasTouch: true };

async function pictureFrom(page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return examine(page, readFileSync(await download.path()), { sky: BLUE });
}

test('a finger’s drawing reaches another phone, the projector, the replay and its picture', {
  tag: '@main',
}, async ({ party, device }) => {
  // Seed 42 begins 1, 1, 6, and Ann wins.
  const room = await party({ seed: 42, rules: 'quick' });
  const [ann, bob, wall] = [
    await device(TOUCH),
    await device(),
    await device({ viewport: PROJECTOR }),
  ];
  await room.enter(ann, 'Ann');
  await room.enter(bob, 'Bob');
  await wall.goto(`${room.url}/watch`);
  await room.order({ type: 'start' });
  await room.stepUntil(() => room.game().players[0].parts.body);

  const finger = await openPad(ann);
  await finger.stroke(ring(0.3, [0, 0.1]));
  await ann.getByRole('radio', { name: 'Blue' }).check();
  await finger.stroke(ring(0.15, [0, 0.15]));
  await finger.stroke([
    [0, 0],
    [0.2, 0.2],
    [0.3, 0],
  ]);
  await button(ann, 'Undo').click();
  await expect(inkOnPad(ann)).toHaveCount(2);
  for (const page of [bob, wall]) await expect(inkOf(page, 1)).toHaveCount(2);
  expect(await overflowOf(ann)).toEqual(NO_SCROLL);
  await expectAccessible(ann);

  await putPadAway(ann);
  await expect(wall.getByRole('figure', { name: 'Body, by Ann' })).toBeVisible();
  await expect(wall.getByRole('figure')).toBeHidden();

  await room.playToEnd();
  await wall.goto(`${room.url}/replay/1`);
  await wall.getByRole('slider').press('End');
  await expect(inkOf(card(wall, 'Ann'), 1)).toHaveCount(2);
  expect((await pictureFrom(wall, 'Save picture')).sky).toBeGreaterThan(0.001);
});

test('a turn or a win in mid-stroke loses nothing, and a stroke neither rolls nor scrolls', async ({
  party,
  device,
}) => {
  const room = await party({ people: ['Bob'], headStart: true, rules: 'quick' });
  const ann = await room.enter(
    await device({ ...TOUCH, viewport: { width: 360, height: 500 } }),
    'Ann',
  );
  await room.order({ type: 'start' });
  const finger = await openPad(ann);
  await finger.down([0, 0.3]);
  await finger.move([
    [0, 0],
    [0, -0.4],
  ]);
  await room.step();
  await expect(rollButton(ann)).toBeEnabled();
  await finger.move([
    [0.3, 0],
    [0, 1.5],
    [0, 2.2],
  ]);
  await finger.up();
  await until(room.host, ({ state }) => state.gallery.revisions[2] === 1);
  expect([room.game().turn, await ann.evaluate(() => scrollY)]).toEqual([2, 0]);

  await finger.down([-0.3, 0]);
  await finger.move([
    [0, 0.2],
    [0.3, 0],
  ]);
  await room.playToEnd();
  await expect(dialog(ann).getByText('wins')).toBeVisible();
  await finger.up();
  await until(room.host, ({ state }) => state.gallery.revisions[2] === 2);
  await expect(inkOnPad(ann)).toHaveCount(2);
});

test('on a shared device whoever has won a part is offered it, though the turn has passed', async ({
  party,
  device,
}) => {
  const room = await party({ seed: 42 });
  const page = await (await room.arrive(['Ann', 'Bob'])).open(await device(TOUCH));
  await room.order({ type: 'start' });
  for (let roll = 0; roll < 3; roll++) await rollButton(page).click();
  await expect(drawButton(page)).toContainText('Ann');
  await expect(page.getByRole('heading', { name: 'Pass to Bob' })).toBeVisible();
  await (await openPad(page)).stroke(ring(0.3));
  await expect(dialog(page)).toContainText('Pass to Bob');
  await rollButton(page).click();
  await until(room.host, ({ state }) => state.gallery.revisions[1]);
  await expect.poll(() => room.game().players.map(({ rolls }) => rolls)).toEqual([2, 2]);
});

test('the host hides a drawing with one tap, which can be undone, or turns them all off', async ({
  party,
  device,
}) => {
  const room = await party({ people: ['Ann', 'Bob', 'Cy'], headStart: true });
  const [host, wall] = [await room.host.open(), await device()];
  await wall.goto(`${room.url}/watch`);
  await room.order({ type: 'start' });
  for (const seat of [2, 3]) await must(room.people[seat - 1], drawBody(seat));
  await expect(inkOf(wall, 2)).toHaveCount(1);
  const bob = await room.people[1].open();
  await button(host, 'Hide Bob’s drawing').click();
  await expect(bob.getByText(/The host has hidden .*Bob.*’s drawing/)).toBeVisible();
  await button(host, 'Undo').click();
  await expect(inkOf(wall, 2)).toHaveCount(1);
  await button(host, 'Hide Bob’s drawing').click();
  for (const page of [host, wall]) await expect(inkOf(page, 2)).toHaveCount(0);
  await menuButton(host).click();
  await button(host, 'Drawings').click();
  await button(host, 'Show it again').click();
  await expect(inkOf(wall, 2)).toHaveCount(1);
  await expectAccessible(host);
  await room.order({ type: 'configure', drawing: false });
  await expect(wall.locator('[data-ink]')).toHaveCount(0);
});

test('in a drive, a phone fetches its own table’s, and the projector waits for the organiser', async ({
  party,
  device,
}) => {
  const people = [null, ...'ABCDEFGH'];
  const room = await party({
    people,
    kind: 'drive',
    drawing: true,
    // So that everyone has a body to draw, whatever they roll.
    headStart: true,
    games: 1,
    pace: 0,
    timer: 0,
    rules: 'quick',
  });
  const [desk, phone, latePhone, wall] = [
    await room.host.open(),
    await room.people[1].open(),
    await device(),
    await device({ viewport: PROJECTOR }),
  ];
  const [fetched, fetchedLate] = [phone, latePhone].map((page) => {
    const seats = new Set();
    page.on('request', (request) => seats.add(/drawings\/1\/(\d+)/.exec(request.url())?.[1]));
    return () => [...seats].filter(Boolean).map(Number).sort();
  });
  await wall.goto(`${room.url}/watch`);
  await room.order({ type: 'start' });
  await room.playToEnd();
  const { seat } = room.game().winner;
  const tableOf = (one) =>
    room
      .game()
      .tables.map(({ players }) => players.map((each) => each.seat))
      .find((seats) => seats.includes(one));
  for (const each of [1, 2, 3, 4, 5, 6, 7, 8]) await must(room.people[each], drawBody(each));
  await expect(inkOf(desk, seat).first()).toBeVisible();
  const elsewhere = [1, 2, 3, 4, 5].find((each) => !tableOf(seat).includes(each));
  await room.people[elsewhere].open(latePhone);
  for (const page of [phone, latePhone]) {
    await button(page, 'Gallery').click();
    await expect(dialog(page).locator('[data-ink]').first()).toBeVisible();
  }
  await expect.poll(fetchedLate).toEqual(tableOf(elsewhere).sort());
  expect(fetched().filter((each) => !tableOf(1).includes(each))).toEqual([]);
  await expect(wall.locator('[data-ink]')).toHaveCount(0);

  const fan = tableOf(seat).find((other) => other !== seat);
  await must(room.people[fan], { type: 'vote', seat: fan, game: 1, for: seat });
  await button(desk, 'Show on the projector').first().click();
  await expect(inkOf(wall, seat)).toHaveCount(1);
  await room.order({ type: 'show-award', award: 'drawn' });
  await expect(wall.getByRole('heading', { name: 'Best drawn' })).toBeVisible({ timeout: 15_000 });
  await must(room.people[seat], drawBody(seat));
  await expect(wall.locator('[data-ink]')).toHaveCount(0);
});

test('a colour, a beetle and a shape are picked by keyboard, and everyone sees them', async ({
  party,
  device,
}) => {
  const room = await party({ people: ['Bob'] });
  const [ann, wall] = [await room.enter(await device(), 'Ann'), await device()];
  await wall.goto(`${room.url}/watch`);
  await button(ann, 'Change my beetle').press('Enter');
  await expect(ann.getByRole('radio', { name: 'Red', exact: true })).toBeDisabled();
  await ann.getByRole('radio', { name: 'Blue' }).focus();
  for (const key of ['ArrowRight', 'Tab', 'ArrowRight', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight']) {
    await ann.keyboard.press(key);
  }
  const look = { colour: 2, beetle: 2, shapes: { wing: 1 } };
  await expect.poll(() => room.host.view.state.looks[2]).toEqual(look);
  await expect(card(wall, 'Ann')).toHaveClass(/look-2/);
  await expectAccessible(ann);
});

test('reactions fly for those who want them, and the winner shouts on every screen', async ({
  party,
  device,
}) => {
  const room = await party({ rules: 'quick' });
  const [ann, wall, quiet] = [
    await room.enter(await device(), 'Ann'),
    await device(),
    await device(),
  ];
  for (const page of [wall, quiet]) await page.goto(`${room.url}/watch`);
  await menuButton(quiet).click();
  await quiet.getByRole('checkbox', { name: 'Reactions' }).uncheck();
  await room.order({ type: 'start' });
  await expect(rollButton(ann)).toBeVisible();
  const flying = (page, reaction) => page.locator(`[data-reaction="${reaction}"]`);
  await button(wall, 'Cheer').click();
  await expect(flying(ann, 'cheer')).toBeVisible();
  await button(ann, 'Groan').click();
  await expect(flying(wall, 'groan')).toBeVisible();
  expect(await quiet.locator('[data-reaction]').count()).toBe(0);

  room.host.react({ seat: null, reaction: 'shout' });
  await room.playToEnd();
  await expect(button(wall, 'BEETLE!')).toHaveCount(0);
  const { seq } = room.host.view;
  await button(ann, 'BEETLE!').click();
  await expect(flying(wall, 'shout')).toHaveText('BEETLE!Ann');
  expect(room.host.view.seq).toBe(seq);
});
