import { readFileSync } from 'node:fs';
import { must, until } from '@beetle/client/testing';
import { artistsIn } from '@beetle/engine';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { download } from './support/download.ts';
import { BLUE, drawBody } from './support/drawing.ts';
import { drawButton, inkOf } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP, NO_SCROLL, overflowOf, PROJECTOR } from './support/layout.ts';
import { button, dialog, heading, rollButton } from './support/locators.ts';
import { examine } from './support/picture.ts';

const stage = (page: Page, name: string) => page.getByRole('heading', { level: 2, name });
const frame = (page: Page, text: string) => page.getByRole('listitem').filter({ hasText: text });
const titleBox = (page: Page) => page.getByRole('textbox', { name: 'called?' });

/** Plays a game in which everyone draws a body. With seed 42 and two players, the first wins. */
async function playAndDraw(room, holders = room.people) {
  await room.order({ type: 'start' });
  await room.playToEnd();
  for (const holder of holders) {
    for (const seat of holder.view.you.seats)
      await must(holder, drawBody(seat, room.game().number));
  }
}

const advance = (room, skip = false) =>
  room.order({
    type: 'advance',
    game: room.game().number,
    step: room.host.view.state.ending.step,
    skip,
  });

test('every screen goes through the show together, and on to a game with a twist', {
  tag: '@main',
}, async ({ party, device }) => {
  const room = await party({ people: ['Ann', 'Bob'], seed: 42 });
  const [ann, bob] = await Promise.all(room.people.map((person) => person.open()));
  const wall = await device({ viewport: PROJECTOR });
  await wall.goto(`${room.url}/watch`);
  const all = [ann, bob, wall];
  await playAndDraw(room);
  const [winner, loser] = room.game().winner.seat === 1 ? ['Ann', 'Bob'] : ['Bob', 'Ann'];

  await titleBox(bob).fill('Sir Wiggles');
  await button(bob, 'I’m done').click();
  await expect(frame(wall, 'Bob')).toContainText('Done');
  await expect(wall.getByText('Sir Wiggles')).toHaveCount(0);
  await button(ann, 'I’m done').click();
  for (const page of all) await expect(stage(page, 'Drawing 1 of 2')).toBeVisible();
  await expect(wall.getByText(loser, { exact: true }).first()).toBeVisible();
  await button(ann, 'Skip the rest').click();

  await button(ann, 'Vote for Bob').press('Enter');
  await expect(wall.getByText('Voted: Ann.')).toBeAttached();
  await button(ann, 'Count them now').click();
  for (const page of all) {
    await expect(frame(page, 'Sir Wiggles')).toContainText('Best drawn');
    await expect(frame(page, 'Winner')).toContainText(winner);
    await expect(stage(page, String(new Date().getFullYear()))).toBeVisible();
  }
  const { path } = await download(button(bob, 'Save the group picture'));
  expect((await examine(bob, readFileSync(path), { blue: BLUE })).blue).toBeGreaterThan(0.01);

  await button(bob, 'Play again').click();
  await expect(wall.getByText('Ready for the next game: Bob.')).toBeAttached();
  await button(ann, 'Add a twist').click();
  await dialog(ann).getByRole('radio', { name: 'In space' }).check();
  await button(ann, 'That’s it').click();
  await expect(bob.getByText('Next game: In space')).toBeVisible();
  await button(ann, 'Play again').click();
  for (const page of all) await expect(page.getByText('Theme: In space')).toBeVisible();
});

test('a drawing draws itself in, and is named only once it is whole', async ({ party, device }) => {
  const room = await party({ people: ['Ann'], rules: 'quick' });
  const wall = await device({ reducedMotion: 'no-preference' });
  await wall.goto(`${room.url}/watch`);
  await playAndDraw(room);
  await room.order({ type: 'name-drawing', seat: 1, game: 1, name: 'Dotty' });
  await expect(inkOf(wall, 1)).toHaveCount(1);
  const seen = await wall.evaluateHandle(() => {
    const lines = new Set<string>();
    const note = () => lines.add(document.querySelector('[data-ink]')?.innerHTML ?? '');
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    return lines;
  });
  await advance(room);
  const title = wall.getByRole('main').locator('section').getByText('Dotty');
  await expect(stage(wall, 'Drawing 1 of 1')).toBeVisible();
  await expect(title).toBeHidden();
  await expect(wall.getByText('Here is Dotty, by Ann.')).toBeAttached();
  await expect(title).toBeVisible();
  expect(await seen.evaluate((lines) => lines.size)).toBeGreaterThan(3);
  await expect(frame(wall, 'Dotty')).toContainText('Winner');
});

test('a shared device takes its players in turn, to name and to vote', async ({ party }) => {
  const room = await party({ rules: 'quick' });
  await room.seatWithHost(['Ann', 'Bob']);
  const tablet = await room.host.open();
  await playAndDraw(room, [room.host]);
  const box = (name) => tablet.getByRole('textbox', { name: `${name}, what is yours called?` });
  await box('Ann').fill('x'.repeat(25));
  await expect(tablet.getByRole('alert').filter({ hasText: '24' })).toBeVisible();
  await tablet.reload();
  await expect(box('Ann')).toHaveValue('x'.repeat(25));
  await box('Ann').fill('Spot');
  await button(tablet, 'I’m done').click();
  await box('Bob').fill('Stripe');
  await expectAccessible(tablet);
  // The name is still in its box when the show takes that away.
  await advance(room, true);

  await button(tablet, 'Vote for Bob').click();
  await expect(tablet.getByLabel('Who is voting?')).toHaveValue('2');
  await button(tablet, 'Vote for Ann').click();
  for (const title of ['Spot', 'Stripe'])
    await expect(frame(tablet, title)).toContainText('1 vote');
  await button(tablet, 'Play again').click();
  await expect(rollButton(tablet)).toBeVisible();
});

test('Play again waits for the others, can be taken back, and a host need not wait', async ({
  party,
}) => {
  const room = await party({ people: ['Ann', 'Bob', 'Cy'], rules: 'quick' });
  const [ann, bob] = await Promise.all(room.people.slice(0, 2).map((person) => person.open()));
  const readyIs = (seats) =>
    until(room.host, ({ state }) => `${state.ending.ready}` === `${seats}`);
  await playAndDraw(room);
  await button(bob, 'Play again').click();
  await readyIs([2]);
  await bob.reload();
  await expect(button(bob, 'Start now')).toHaveCount(0);
  await button(bob, 'Not yet').click();
  await readyIs([]);

  await button(ann, 'Play again').click();
  await button(ann, 'Start now').click();
  await expect(dialog(ann)).toContainText(/(Bob, Cy|Cy, Bob) are still drawing/);
  await titleBox(bob).fill('Half a na');
  await button(ann, 'Yes, start').click();
  await expect(rollButton(bob)).toBeVisible();
  await ann.goto(`${room.url}/album`);
  await expect(frame(ann, 'Half a na')).toContainText('by Bob');
});

test('a host who would start is told of a pad that is open, though nothing is drawn yet', async ({
  party,
}) => {
  const room = await party({ people: ['Ann', 'Bob'], rules: 'quick' });
  const [ann, bob] = await Promise.all(room.people.map((person) => person.open()));
  await room.order({ type: 'start' });
  await room.playToEnd();
  await button(bob, 'Play again').click();
  await drawButton(bob).click();
  await expect.poll(() => artistsIn(room.host.view.state)).toEqual([2]);
  await button(ann, 'Play again').click();
  await button(ann, 'Start now').click();
  await expect(dialog(ann)).toContainText('Bob is still drawing');
});

test('someone still at the pad is told what the others have gone on to', async ({ party }) => {
  const room = await party({ people: ['Ann', 'Bob'], rules: 'quick' });
  await room.order({ type: 'start' });
  await room.order({ type: 'end' });
  const bob = await room.people[1].open();
  await drawButton(bob).click();
  await room.order(drawBody(1));
  const strip = (text) => dialog(bob).getByRole('status').filter({ hasText: text });
  for (const news of ['The show has begun', 'time to vote']) {
    await advance(room);
    await expect(strip(news)).toBeVisible();
  }
  await advance(room);
  await room.order({ type: 'ready', seat: 1, on: true });
  await expect(strip('The others are ready')).toBeVisible();
});

test('a big screen has room for the twist and who is ready, under the group picture', async ({
  party,
  device,
}) => {
  const people = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
  const room = await party({ people, rules: 'quick' });
  await playAndDraw(room);
  while (room.host.view.state.ending.stage !== 'picture') await advance(room, true);
  await room.order({ type: 'configure', prompt: 'birthday' });
  await room.order({ type: 'ready', seat: 1, on: true });
  const wall = await device({ viewport: LAPTOP });
  await wall.goto(`${room.url}/watch`);
  await expect(wall.getByText('Next game: At a birthday party')).toBeInViewport({ ratio: 1 });
  expect(await overflowOf(wall)).toEqual(NO_SCROLL);
  const frames = wall.getByRole('listitem').filter({ has: wall.locator('.frame') });
  const tops = await frames.evaluateAll((all) => all.map((each) => each.offsetTop));
  expect(tops.map((top) => top === tops[0])).toEqual(people.map((_, index) => index < 4));
});

test('a host can hide a name from the group picture, though nothing was drawn under it', async ({
  party,
}) => {
  const room = await party({ people: ['Ann', 'Bob'], rules: 'quick' });
  const ann = await room.host.open();
  await playAndDraw(room, [room.host]);
  await must(room.people[1], { type: 'name-drawing', seat: 2, game: 1, name: 'Rude' });
  while (room.host.view.state.ending.stage !== 'picture') await advance(room, true);
  await frame(ann, 'Rude').getByRole('button', { name: 'Hide Bob’s drawing' }).click();
  await expect(frame(ann, 'Rude')).toHaveCount(0);
});

test('a shout and a cheer show over the gallery', async ({ party }) => {
  const room = await party({ people: ['Ann', 'Bob'], rules: 'quick' });
  await room.order({ type: 'start' });
  await room.playToEnd();
  const { seat } = room.game().winner;
  const page = await room.people[2 - seat].open();
  await expect(heading(page)).toContainText('wins');
  await page.getByRole('group', { name: 'Reactions' }).getByRole('button').first().click();
  await expect(page.locator('[data-reaction]')).toBeVisible();
  await button(page, 'Gallery').click();
  room.people[seat - 1].react({ seat, reaction: 'shout' });
  await expect(dialog(page).locator('[data-reaction=shout]')).toBeVisible();
});

test('the lobby leads with the traditional game and a quick one for a family', async ({
  party,
}) => {
  const room = await party({ people: ['Ann', 'Bob'], rollAgain: true });
  const ann = await room.host.open();
  const choice = (name) => ann.getByRole('radio', { name });
  await expect(choice('Traditional')).not.toBeChecked();
  await choice('Quick family game').check();
  await until(room.host, ({ state: { settings } }) => settings.together && settings.headStart);
  await expect(ann.getByRole('list', { name: /force|settings/i })).toContainText('Little ones');
  await choice('Traditional').check();
  await until(room.host, ({ state: { settings } }) => settings.rules === 'classic');
  expect(room.host.view.state.settings).toMatchObject({ together: false, headStart: false });
});
