import { readFileSync } from 'node:fs';
import { must } from '@beetle/client/testing';
import { seededDie, sumOf } from '@beetle/engine';
import type { Page } from '@playwright/test';
import { join, useSeed } from './support/actions.ts';
import { die, facesOn, heldOn, throwButton, totalsOn, writeIn } from './support/dice.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP } from './support/layout.ts';
import { interceptLink } from './support/link.ts';
import { button, dialog } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { SINGLE_FILE } from './support/on-device.ts';
import { beetle } from './support/program.ts';

const NAMES = ['Ann', 'Bob', 'Cy'];
const ROWS =
  `Ones,Twos,Threes,Fours,Fives,Sixes,Three of a kind,Four of a kind,Full house,Small straight,Large straight,Five of a kind,Chance`.split(
    ',',
  );

const shown = (page: Page, text: string) => page.getByText(text, { exact: true }).first();
const pass = (page: Page) => button(page, 'Pass the dice').click();

/** Ann, Bob and Cy on a phone each. Ann is the host, and picks the way by its picture. */
async function playing(party, way: string, seed?: number) {
  const room = await party({ kind: 'dice', people: NAMES });
  const pages: Page[] = await Promise.all(room.people.map((person) => person.open()));
  await button(pages[0], 'Ways to play').click();
  await button(pages[0], way).click();
  await expect(dialog(pages[0])).toBeHidden();
  if (seed) await useSeed(pages[0], `${seed}`, 'Ways to play');
  return { room, pages };
}

async function throwing(page: Page, tally: string) {
  await throwButton(page).click();
  await expect(shown(page, tally)).toBeVisible();
  return facesOn(page);
}

/** Three throws, keeping the first two dice. */
async function wholeTurn(page: Page, other: Page) {
  const [first, second] = await throwing(page, 'Throw 1 of 3');
  for (const place of [1, 2]) await die(page, place).click();
  await throwing(page, 'Throw 2 of 3');
  const faces = await throwing(page, 'Throw 3 of 3');
  expect(faces.slice(0, 2)).toEqual([first, second]);
  await expect(throwButton(page)).toBeHidden();
  const parts = `Thrown ${sumOf(faces.slice(2))} · Held ${first + second}`;
  await expect(other.getByText(parts)).toHaveCount(1);
  return faces;
}

test('three phones play a whole five-dice game, and save the pad', async ({ party }) => {
  test.setTimeout(240_000);
  const { pages } = await playing(party, 'Five dice');
  const [ann, bob] = pages;
  const card = ROWS.map((): number[] => []);
  for (const [row, label] of ROWS.entries()) {
    for (const [at, page] of pages.entries()) {
      const next = pages[(at + 1) % 3];
      const faces = await (row === 0 ? wholeTurn(page, next) : throwing(page, 'Throw 1 of 3'));
      card[row].push(sumOf(faces));
      await button(page, row === 0 ? 'Write a score' : 'Scores').click();
      await button(page, `${NAMES[at]}, ${label}:`).click();
      await button(page, `Write ${sumOf(faces)}`).click();
      await pass(page);
      await expect(throwButton(next)).toBeVisible();
      await expect(throwButton(page)).toBeHidden();
      expect([await heldOn(page), await facesOn(page)]).toEqual([[], []]);
    }
  }
  const totals = NAMES.map((_, at) => sumOf(card.map((row) => row[at])));
  for (const page of pages) await expect(totalsOn(page)).toHaveText(totals.map(String));

  for (const page of [ann, bob]) await button(page, 'Scores').click();
  await button(bob, 'More').click();
  await dialog(bob).getByRole('textbox').fill('Bonus');
  await bob.keyboard.press('Enter');
  await writeIn(bob, 'Cy, Bonus', '35');
  await writeIn(bob, 'Cy, Bonus', '350');
  await expect(totalsOn(ann).last()).toHaveText(`${totals[2] + 350}`);
  await button(ann, 'Undo').click();
  await expect(totalsOn(ann).last()).toHaveText(`${totals[2] + 35}`);
  await button(ann, 'More').click();
  const [file] = await Promise.all([ann.waitForEvent('download'), button(ann, 'CSV').click()]);
  expect(
    readFileSync(await file.path(), 'utf8')
      .trim()
      .split('\r\n'),
  ).toEqual([
    'Row,Ann,Bob,Cy',
    ...ROWS.map((label, row) => [label, ...card[row]].join()),
    'Bonus,,,35',
    `Total,${totals[0]},${totals[1]},${totals[2] + 35}`,
  ]);

  await button(ann, 'Start a new sheet').click();
  await expect(totalsOn(bob)).toHaveText(['0', '0', '0']);
  await button(bob, 'More').click();
  await button(bob, 'Bring back').click();
  await expect(totalsOn(ann).first()).toHaveText(`${totals[0]}`);
});

/** The first seed whose dice begin with three that score, three that do not, and three that do. */
function seedForHotDice() {
  for (let seed = 1; ; seed++) {
    const dice = seededDie(seed);
    const scoring = Array.from({ length: 9 }, () => +[1, 5].includes(dice.face()));
    if (scoring.join('') === '111000111') return seed;
  }
}

test('when all six dice score, they are thrown again', { tag: '@main' }, async ({ party }) => {
  const { room, pages } = await playing(party, 'Six dice', seedForHotDice());
  const [ann, bob, cy] = pages;
  await throwing(ann, 'Throw 1');
  for (const place of [1, 2, 3]) await die(ann, place).click();
  const faces = await throwing(ann, 'Throw 2');
  expect(faces.filter((face) => face === 1 || face === 5)).toHaveLength(6);
  for (const place of [4, 5, 6]) await die(ann, place).click();
  await expect(cy.getByText(`Thrown 0 · Held ${sumOf(faces)}`)).toBeVisible();
  await button(ann, 'Throw them all again').click();
  await expect(shown(cy, 'Throw 3')).toBeVisible();
  expect(await heldOn(cy)).toEqual([]);
  expect(room.host.view.state.drawn).toBe(15);
  await button(bob, 'Scores').click();
  await writeIn(bob, 'Ann, Row 1', '1,050');
  await expect(totalsOn(ann)).toHaveText(['1050', '0', '0']);
  await pass(ann);
  await expect(shown(cy, 'Bob’s turn')).toBeVisible();
});

test('one die goes round, past a sleeper and a leaver', async ({ party }) => {
  const { room, pages } = await playing(party, 'One die');
  const [ann, bob, cy] = pages;
  for (const [at, page] of pages.entries()) {
    const [face, ...more] = await throwing(page, 'Throw 1');
    expect(more).toEqual([]);
    for (const each of pages) await expect.poll(() => facesOn(each)).toEqual([face]);
    await button(page, 'Scores').click();
    await writeIn(page, `${NAMES[at]}, Row 1`, `${face}`);
    await expect(totalsOn(ann).nth(at)).toHaveText(`${face}`);
    await pass(page);
  }
  await throwing(ann, 'Throw 1');
  await pass(ann);
  room.people[1].close();
  await bob.close();
  await expect(cy.getByText('Bob is away')).toBeVisible();
  await expect(button(cy, 'Pass for them')).toBeHidden();
  await button(ann, 'Pass for them').click();
  await throwing(cy, 'Throw 1');
  await must(room.people[2], { type: 'leave', seat: 3 });
  await expect(shown(ann, 'Your turn')).toBeVisible();
  await expect(totalsOn(ann)).toHaveCount(3);
});

test('two rounds under cups outlast a kill, and are checked', async ({ party, server }) => {
  const { room, pages } = await playing(party, 'Under cups');
  const [ann, bob, cy] = pages;
  for (const counts of [
    [5, 5, 5],
    [5, 4, 5],
  ]) {
    const hands = [];
    for (const [at, page] of pages.entries()) {
      await button(page, `${counts[at]} dice`).click();
      await page.getByRole('button', { name: 'Shake', exact: true }).click();
      await expect(shown(page, `Only for ${NAMES[at]}`)).toBeVisible();
      hands.push(await facesOn(page));
    }
    expect(hands.map(({ length }) => length)).toEqual(counts);
    if (counts[1] === 5) await server.restart();
    await bob.reload();
    await expect.poll(() => facesOn(bob)).toEqual(hands[1]);
    await button(cy, 'Lift the cups').click();
    const all = hands.flat();
    const counted = [1, 2, 3, 4, 5, 6].map(
      (face) => `${all.filter((each) => each === face).length} showing ${face}`,
    );
    for (const page of pages) {
      await expect(page.getByRole('img', { name: counted.join(', ') })).toBeVisible();
      const lifted = page.getByRole('list', { name: 'The cups are up' }).getByRole('img');
      const labels = await lifted.evaluateAll((list) => list.map((hand) => hand.ariaLabel));
      expect(labels).toEqual(hands.map((hand) => hand.join(', ')));
    }
  }
  await button(ann, 'Check').click();
  await button(ann, 'Check these dice').click();
  await button(ann, 'Dice checked').click();
  await expect(dialog(ann)).toContainText('worked out 6 throws');
  const { code, stdout } = await beetle(['verify', '--json', `${server.base}r/${room.code}`]);
  expect([code, sumOf(JSON.parse(stdout).games[0].faces)]).toEqual([0, 29]);
});

test('a shared device asks who is looking, and a big screen shows no face', async ({ party }) => {
  const room = await party({ kind: 'dice', cups: true });
  const family = await room.arrive(['Ann', 'Bob']);
  const page = await family.open();
  const wall = await page.context().newPage();
  await wall.setViewportSize(LAPTOP);
  await wall.goto(`${room.url}/watch`);
  const lookAs = (name: string) =>
    page.getByRole('group', { name: 'Who is looking?' }).getByRole('button', { name }).click();
  for (const [at, name] of ['Ann', 'Bob'].entries()) {
    await lookAs(name);
    await expect(page.locator('[data-face]')).toHaveCount(0);
    await button(page, 'Shake').click();
    await expect(page.locator('[data-face]')).toHaveCount(4);
    await expect.poll(() => family.view.you.cups?.[at + 1]).toEqual(await facesOn(page));
    await button(page, 'Hide my dice').dblclick();
    await expect(page.locator('[data-face]')).toHaveCount(0);
  }
  await lookAs('Ann');
  await expect.poll(() => facesOn(page)).toEqual(family.view.you.cups[1]);
  await page.reload();
  for (const screen of [page, wall]) {
    await expect(shown(screen, '8 dice are hidden')).toBeVisible();
    await expect(screen.locator('[data-face]')).toHaveCount(0);
  }

  // Bob is still holding it when his seat goes.
  await lookAs('Bob');
  await room.order({ type: 'remove', seat: 2 });
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    await expect(page.getByRole('group', { name: 'Who is looking?' })).toHaveText(/\?Ann$/);
    await expect(page.locator('[data-face]')).toHaveCount(0);
  }
  await lookAs('Ann');
  await expect.poll(() => facesOn(page)).toEqual(family.view.you.cups[1]);
  await room.order({ type: 'lift' });
  await expect(button(page, 'Shake')).toBeVisible();
});

test('a score outlasts a lost link and a reload, and a bad one is refused', async ({
  party,
  device,
}) => {
  const room = await party({ kind: 'dice', people: ['Ann'] });
  const page = await device();
  const link = await interceptLink(page);
  await room.host.open(page);
  await button(page, 'Scores').click();
  await button(page, 'Keep score').click();
  await button(page, 'Ann, Row 1').click();
  await dialog(page).getByRole('textbox').fill('1.5');
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toContainText('Type a whole number');
  await dialog(page).getByRole('textbox').fill('15');
  await button(page, 'Minus').click();
  link.mute = true;
  await page.keyboard.press('Enter');
  await expect(totalsOn(page)).toHaveText(['-15']);
  expect(room.host.view.state.pad.rows[0].points).toEqual({});
  await page.reload();
  await expect.poll(() => room.host.view.state.pad.rows[0].points).toEqual({ 1: -15 });
});

test('turns, the pad and cups work on one device, with no server', async ({ device }) => {
  const page = await device();
  await page.goto(SINGLE_FILE);
  await page.getByRole('link', { name: 'Just throw dice' }).click();
  await button(page, 'Pass this device round').click();
  await button(page, 'Five dice').click();
  await join(page, 'Ann');
  await button(page, 'Add another player').click();
  await join(page, 'Bob');
  await throwing(page, 'Throw 1 of 3');
  await expect(shown(page, 'Ann’s turn')).toBeVisible();
  await die(page, 1).click();
  await button(page, 'Scores').click();
  await writeIn(page, 'Ann, Chance', '21');
  await button(page, 'Pass the dice').dblclick();
  await expect(shown(page, 'Bob’s turn')).toBeVisible();
  await page.reload();
  await throwing(page, 'Throw 1 of 3');
  await expect(shown(page, 'Bob’s turn')).toBeVisible();
  expect(await heldOn(page)).toEqual([]);
  await expect(totalsOn(page)).toHaveText(['21', '0']);

  await menu(page, 'Ways to play', 'Under cups');
  await page.getByRole('group', { name: 'Who is looking?' }).getByText('Bob').click();
  await button(page, 'Shake').click();
  await expect(shown(page, 'Only for Bob')).toBeVisible();
  const hand = await facesOn(page);
  await page.reload();
  await button(page, 'Lift the cups').click();
  const lifted = page.getByRole('list', { name: 'The cups are up' }).getByRole('img');
  await expect(lifted.first()).toHaveAccessibleName(hand.join(', '));
});
