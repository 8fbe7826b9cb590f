import { must, until } from '@beetle/client/testing';
import { join } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import {
  announced,
  button,
  card,
  dialog,
  heading,
  nameBox,
  recentRolls,
  rollButton,
} from './support/locators.ts';
import { menu } from './support/menu.ts';
import { giveSpeech } from './support/speech.ts';
import { burstOfTaps } from './support/time.ts';
import { expectUsable } from './support/usable.ts';

test('a tablet seats two by keyboard, says who to pass to, and rolls once for ten taps', async ({
  device,
  party,
}) => {
  const { enter, order, game } = await party({ seed: 42, headStart: true });
  const page = await device();
  await page.clock.install();
  await enter(page, 'Ann');
  await expect(page.getByText('You’re in').locator('..')).toBeFocused();
  await expect(page.getByRole('list', { name: 'Settings' })).toContainText('has a head start');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Change my beetle')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Add another player on this device')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(nameBox(page)).toBeFocused();
  await expectUsable(page);
  await page.keyboard.type('Sam\n');
  await expect(nameBox(page)).toBeHidden();

  await order({ type: 'start' });
  await expect(heading(page)).toHaveText('Pass to Ann');
  await expect(rollButton(page)).toBeFocused();
  await expect(page.getByRole('img', { name: '1 of 14 parts' })).toHaveCount(2);
  await burstOfTaps(page, () => expect(heading(page)).toHaveText('Pass to Sam'));
  await expect(rollButton(page)).toBeEnabled();
  expect(game().players.map(({ rolls }) => rolls)).toEqual([1, 0]);
});

test('a player sees the timer, a pause and auto-roll, and can leave and come back', async ({
  party,
}) => {
  const { arrive, order, host, step } = await party({ seed: 42, timer: 600_000 });
  const ann = await arrive(['Ann']);
  const page = await ann.open();
  await arrive(['Bob']);
  await order({ type: 'add-computers', names: ['Robo'] });
  await order({ type: 'start' });
  await expect(card(page, 'Robo')).toContainText('computer');
  await expect(card(page, 'Robo')).not.toContainText('away');
  await expect(page.getByRole('timer')).toHaveAccessibleName(/^5\d\d seconds left$/);

  await order({ type: 'pause', paused: true });
  await expect(heading(page)).toHaveText('Paused');
  await expect(rollButton(page)).toBeDisabled();
  await expect(page.getByRole('timer').or(button(page, 'Resume'))).toHaveCount(0);
  await order({ type: 'auto-roll', seat: 1, on: true });
  await expect(button(page, 'Take the die back')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Take the die back').click();
  await until(host, ({ state }) => !state.seats[0].auto);
  await order({ type: 'auto-roll', seat: 2, on: true });
  await expect(card(page, 'Bob')).toContainText('auto');
  await order({ type: 'auto-roll', seat: 2, on: false });

  await order({ type: 'pause', paused: false });
  await step();
  await expect(page.getByRole('main')).toContainText('The host rolled for you: 1');
  await order({ type: 'configure', timer: 50 });
  // The log keeps only its latest lines, so the rolls are stopped before it is read.
  await until(host, ({ state }) => state.game.players[1].rolls > 0);
  await order({ type: 'configure', timer: 0 });
  await expect(page.getByRole('log')).toContainText('The timer rolled for Bob: 1');

  await must(ann, { type: 'leave', seat: 1 });
  await expect(card(page, 'Ann')).toContainText('left');
  await expect(nameBox(page)).toBeHidden();
  await button(page, 'Come back').click();
  await expect(rollButton(page)).toBeVisible();
});

test('a host takes the turn of someone away or slow, resumes, and sees no winner', async ({
  device,
  party,
}) => {
  const { host, arrive, order } = await party({ seed: 42 });
  const page = await device();
  await page.addInitScript(() => {
    performance.now = () => 0;
  });
  await host.open(page);
  await button(page, 'Change the rules').click();
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press('Escape');
  const sam = await arrive(['Sam']);
  await arrive(['Bob']);
  sam.close();
  await expect(card(page, 'Sam')).toContainText('away');
  await expectUsable(page);
  await button(page, 'Start').click();
  await button(page, 'Take Sam’s turn').click();
  await expect(page.getByRole('main')).toContainText('The host rolled for Sam: 1');
  await expect(button(page, 'Take Bob’s turn')).toBeHidden();
  await page.evaluate(() => {
    performance.now = () => 16_000;
  });
  await expect(button(page, 'Take Bob’s turn')).toBeVisible();
  await expectUsable(page);

  await order({ type: 'pause', paused: true });
  await button(page, 'Resume').click();
  await expect(heading(page)).toHaveText('Bob’s turn');
  await order({ type: 'end' });
  await expect(heading(page)).toHaveText('The game ended with no winner');
  await expect(heading(page)).toBeFocused();
  await expect(button(page, 'Play again')).toBeEnabled();
  await expectUsable(page);
});

test('a late arrival keeps a half-typed name, watches, and plays the next game', async ({
  device,
  party,
}) => {
  const { enter, order, url, step } = await party({ seed: 42 });
  await order({ type: 'join', name: 'Ann' });
  const [page, wall] = [await enter(await device()), await device()];
  await wall.goto(`${url}/watch`);
  await order({ type: 'lock', locked: true });
  await expect(page.getByText('has locked this room')).toBeVisible();
  await expect(nameBox(page)).toBeHidden();
  await order({ type: 'lock', locked: false });
  await expect(card(wall, 'Ann')).toBeVisible();
  await expectAccessible(wall);

  await nameBox(page).fill('C');
  await order({ type: 'start' });
  await expect(heading(page)).toHaveText('Ann’s turn');
  await page.keyboard.type('y\n');
  await expect(page.getByText('seat in the next game')).toBeVisible();
  await step();
  await expect(recentRolls(page)).toHaveAccessibleName('Ann: 1, nothing');
  await expect(rollButton(page)).toHaveCount(0);
  await expect(wall.getByText('Waiting to play: Cy')).toBeVisible();
  await expectAccessible(wall);

  await order({ type: 'end' });
  await expect(page.getByText('Cy goes first')).toBeVisible();
  await order({ type: 'start' });
  await expect(rollButton(page)).toBeEnabled();
});

test('everyone finishes, and one tap plays again with the same link, seats and tally', async ({
  device,
  party,
}) => {
  const options = { seed: 42, rules: 'quick', everyoneFinishes: true };
  const { enter, order, url, game, stepUntil } = await party(options);
  const page = await enter(await device(), 'Ann');
  await order({ type: 'join', name: 'Bob' });
  await order({ type: 'start' });
  await stepUntil(() => game().winner);
  const [first, second] = game().winner.seat === 1 ? ['Ann', 'Bob'] : ['Bob', 'Ann'];
  await expect(page.getByText(`${first} finished first`)).toBeVisible();
  await expect(page.getByRole('main').getByText('1st')).toBeVisible();
  await expect(page.getByText('wins')).toHaveCount(0);
  await expect(button(page, 'Save')).toHaveCount(first === 'Ann' ? 1 : 0);

  await stepUntil(() => game().turn === null);
  await expect(page.getByText(`${first} wins`)).toBeFocused();
  await expect(card(page, second)).toContainText('2nd');
  await expect(announced(page).nth(-2)).toHaveText(`${second} is 2nd.`);
  await expect(button(page, 'Save')).toHaveCount(first === 'Ann' ? 1 : 2);
  await expect(button(page, 'Play again')).toBeEnabled();
  await expectUsable(page);
  const scrap = page.locator('[aria-hidden] > i').first();
  await expect(scrap).toBeHidden();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(scrap).toBeVisible();

  await order({ type: 'ready', seat: 2, on: true });
  await button(page, 'Play again').click();
  await expect(heading(page)).toHaveText('Bob’s turn');
  await expect(page).toHaveURL(url);
  await page.goto(`${url}/watch`);
  await expect(page.getByRole('list', { name: 'Games won' })).toContainText(`${first} 1`);
  await stepUntil(() => game().turn === null);
  await expect(page.getByText('wins')).toBeVisible();
  await expectUsable(page);
});

test('Read aloud speaks each roll, and the invitation uses a phone’s share sheet', async ({
  device,
  party,
}) => {
  const room = await party({ seed: 42, people: ['Ann', 'Bob'] });
  const page = await device({ hasTouch: true });
  await giveSpeech(page);
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => speechSynthesis.heard.push(url);
  });
  const heard = () => page.evaluate(() => speechSynthesis.heard.splice(0).join(' '));
  await room.host.open(page);
  await button(page, 'Share link').click();
  expect(await heard()).toBe(room.url);

  await room.order({ type: 'start' });
  await room.step();
  await expect(heading(page)).toHaveText('Bob’s turn');
  expect(await heard()).toBe('');
  await menu(page, 'Preferences');
  await page.getByLabel('Read aloud').check();
  await room.step();
  await expect.poll(heard).toMatch(/Bob.*[.!] You are next/);
});

test('a guest gets the beetle that the join page showed, and keeps it when another leaves', async ({
  device,
  party,
}) => {
  const room = await party({ people: ['Mum'] });
  const [ann, bob] = [await room.enter(await device()), await room.enter(await device())];
  await button(ann, 'Another beetle').click();
  await join(ann, 'Ann');
  await expect(card(ann, 'Ann')).toHaveClass(/look-2/);
  // The third seat would have been given that colour.
  await expect(bob.locator('main svg[data-seat]')).toHaveClass(/look-3/);
  await join(bob, 'Bob');
  await expect(card(ann, 'Bob')).toHaveClass(/look-3/);
  await room.order({ type: 'leave', seat: 2 });
  await expect(card(bob, 'Ann')).toBeHidden();
  await expect(card(bob, 'Bob')).toHaveClass(/look-3/);
});

test('names show as typed, two Sams differ, and a full room says so', async ({ device, party }) => {
  const { enter, order, seatWithHost } = await party({ seed: 42 });
  const names = ['<b>=1+1</b>', 'عبد الرحمن', '👨‍👩‍👧 小明', 'Grandma Di', 'Sam'];
  await seatWithHost(names);
  const page = await enter(await device());
  await nameBox(page).fill('\u200b\u3164');
  await button(page, 'Join').click();
  await expect(page.getByText('Type a name first')).toBeVisible();
  await join(page, 'Sam');
  await expect(card(page, '').locator('bdi')).toHaveText([...names, 'Sam (2)']);

  await order({ type: 'add-computers', names: [...'ABCDEF'] });
  await expect(button(page, 'Add another player')).toBeHidden();
  await order({ type: 'start' });
  await expect(rollButton(page)).toBeVisible();
  const cutOff = await card(page, 'Grandma Di')
    .locator('bdi')
    .evaluate((name) => [
      name.scrollWidth - name.clientWidth,
      name.scrollHeight - name.clientHeight,
    ]);
  expect(Math.max(...cutOff)).toBeLessThanOrEqual(2);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText('Every seat is taken')).toBeVisible();
  await expect(nameBox(page)).toBeHidden();
});
