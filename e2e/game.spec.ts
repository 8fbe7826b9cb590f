import { connect, playOut, until } from '@beetle/client/testing';
import { host, join, play, seat, startPair } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { interceptLink } from './support/link.ts';
import { announced, button, recentRolls, rollButton } from './support/locators.ts';
import { rollRounds } from './support/party.ts';
import { burstOfTaps } from './support/time.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

async function expectWin(pages, player: number, turns: number) {
  for (const page of pages) {
    await expect(page.getByText(`${NAMES[player - 1]} wins`)).toBeVisible();
    await expect(page.getByText(`in ${turns} turns`)).toBeVisible();
  }
}

test('seed 0: player 3 wins in 26 turns on every screen', { tag: '@main' }, async ({
  device,
  home,
  server,
}) => {
  const [player, turns] = [3, 26];
  const organiser = await device();
  const room = await host(organiser, home, { seed: '0' });
  expect(await organiser.evaluate(() => isSecureContext)).toBe(false);
  await expect(organiser.getByText('Practice')).toBeVisible();
  const watchLink = await organiser.getByRole('link', { name: 'Watch' }).getAttribute('href');
  const players = await seat(device, room, NAMES);
  await button(organiser, 'Start').click();

  await play(players, 0, NAMES.length);
  // The organiser's other tab hurries the middle of the game along.
  const code = room.slice(-6);
  const token = await organiser.evaluate((key) => localStorage[key], `beetle:token:${code}`);
  const tab = await connect({ base: server.base, room: code, token });
  await until(tab, ({ state }) => state.drawn === NAMES.length);
  await rollRounds(tab, turns - 3);
  tab.close();
  const spectator = await device();
  await spectator.goto(String(watchLink));
  await expect(players[0].getByText('1 watching')).toBeAttached();
  await expect(players[0].getByText('1 watching')).toBeHidden();
  const stage = spectator.getByRole('main');
  await expect(stage.getByRole('group', { name: 'Reactions' }).getByRole('button')).toHaveCount(6);
  await expect(stage.getByRole('button')).toHaveCount(6);
  await play(players, (turns - 2) * NAMES.length, (turns - 1) * NAMES.length + player);
  await expectWin([organiser, ...players, spectator], player, turns);

  for (const page of players) await button(page, 'Play again').click();
  await expect(rollButton(players[0])).toBeDisabled();
  await rollButton(players[1]).click();
  for (const page of [organiser, spectator])
    await expect(page.getByText('Cy’s turn')).toBeVisible();
});

for (const [seed, player, turns] of [
  [42, 1, 31],
  [999, 2, 33],
]) {
  test(`seed ${seed}: player ${player} wins in ${turns} turns`, async ({ party, device }) => {
    const room = await party({ seed, people: [null, ...NAMES] });
    await room.order({ type: 'start' });
    await room.rollRounds(turns - 1);
    await room.stepUntil(() => room.game().turn === player);
    const [organiser, winner] = [await room.host.open(), await room.people[player].open()];
    const spectator = await device();
    await spectator.goto(`${room.url}/watch`);
    await rollButton(winner).click();
    await expectWin([organiser, winner, spectator], player, turns);
  });
}

test('losing the race to Play again is no error', async ({ device, party }) => {
  const { host: organiser, arrive } = await party({ seed: 42, rules: 'quick' });
  const page = await device();
  const link = await interceptLink(page);
  await organiser.open(page);
  const rival = await arrive(['Ann']);
  await button(page, 'Start').click();
  await playOut(rival);

  link.beforeNextCommand(() => rival.send({ type: 'start' }));
  await button(page, 'Play again').click();
  await expect.poll(() => link.received.join()).toContain('already-playing');
  await rival.send({ type: 'roll', seat: 1, game: 2, n: 0 });
  await expect(recentRolls(page)).toHaveCount(1);
  expect(await page.getByRole('alert').allTextContents()).toEqual(['', '']);
});

test('each roll is explained and announced, and the title says whose turn it is', async ({
  device,
  home,
}) => {
  const { ann, bob } = await startPair(device, home);
  await expect(ann).toHaveTitle(/Your turn/);
  await expect(rollButton(bob)).toBeDisabled();
  await expect(ann.getByRole('list', { name: 'would help' }).getByRole('img')).toHaveAccessibleName(
    '6 for a body',
  );
  await rollButton(ann).click();
  await expect(announced(ann)).toHaveText([
    'You are next.',
    'You rolled 1. You need a body first',
    'Bob is next.',
  ]);
  await expect(announced(bob)).toHaveText([
    'Ann is next.',
    'Ann rolled 1. Needs a body first',
    'You are next.',
  ]);
  await expect(bob).toHaveTitle(/Your turn/);
  await expect(ann).not.toHaveTitle(/Your turn/);
  await play([ann, bob], 1, 3);
  await expect(ann.getByRole('log')).toContainText('You rolled 6. Got a body!');
  await expect(bob.getByRole('img', { name: '1 of 14 parts' })).toBeVisible();
});

test('a changed name lingers neither on a card nor in what was announced', async ({ party }) => {
  const room = await party({ seed: 42, people: ['Ann', 'Bob', 'Cy'] });
  const page = await room.host.open();
  await room.order({ type: 'start' });
  await expect(rollButton(page)).toBeEnabled();
  await room.rollRounds(2);
  await expect(page.getByRole('log')).toContainText('Bob');
  await room.order({ type: 'rename', seat: 2, name: 'Robert' });
  await expect(page.getByRole('log')).toContainText('Robert');
  expect(await page.locator('#app').innerHTML()).not.toContain('Bob');
});

test('alone, a burst of taps rolls once and the keyboard keeps working', async ({
  device,
  home,
}) => {
  const page = await device();
  await page.clock.install();
  await host(page, home);
  await join(page, 'Ann');
  await button(page, 'Start').click();
  await burstOfTaps(page, () => expect(recentRolls(page)).toHaveCount(1));

  for (const [index, key] of ['Space', 'Enter', 'Space'].entries()) {
    await expect(rollButton(page)).toBeEnabled();
    await expect(rollButton(page)).toBeFocused();
    await expect(recentRolls(page)).toHaveCount(index + 1);
    await page.keyboard.press(key);
    await expect(recentRolls(page)).toHaveCount(index + 2);
  }
});

test('someone who arrives mid-game sees it and takes a seat for the next', async ({
  device,
  home,
}) => {
  const { room, ann } = await startPair(device, home);
  const late = await device();
  await late.goto(room);
  await expect(late.getByRole('link', { name: 'Watch' })).toHaveAttribute('href', `${room}/watch`);
  await join(late, 'Cy');
  await expect(late.getByText('seat in the next game')).toBeVisible();
  await rollButton(ann).click();
  await expect(recentRolls(late)).toHaveAccessibleName('Ann: 1, nothing');
  await expect(rollButton(late)).toHaveCount(0);
});
