import { By } from 'selenium-webdriver';
import { readCatalogue } from '../../packages/tooling/src/messages.js';
import { SHORT_RULES } from '../support/actions.ts';
import { ring } from '../support/finger.ts';
import { SINGLE_FILE } from '../support/on-device.ts';
import { join, keepRolling, recentRolls, rollForBody } from './actions.ts';
import { button } from './device.ts';
import { expect, test } from './fixtures.ts';

/** Real dice may take their time. */
const WHOLE_GAME = { timeout: 120_000 };

const PAD = By.css('[data-pad]');
const WINNER = By.xpath('//h1[contains(., " win")]');
const text = (words: string) => By.xpath(`//*[text()="${words}"]`);
const inkOf = (seat: number) => By.css(`[data-seat="${seat}"] [data-ink] > g`);

test('two devices draw, reload and play to a win, and both check the dice', async ({
  device,
  home,
}) => {
  const players = [await device(), await device()];
  const [ann, bob] = players;

  await test.step('host and join', async () => {
    await ann.open(`${home}?rules=${SHORT_RULES}`);
    expect(await ann.evaluate(() => isSecureContext)).toBe(false);
    await ann.find(text('The rules in your link'));
    await ann.press('Host a game');
    await join(ann, 'Ann');
    await bob.open(await ann.driver.getCurrentUrl());
    await join(bob, 'Bob');
    await ann.press('Start');
  });

  const artist = await rollForBody(players);
  const ink = inkOf(artist + 1);

  await test.step('draw', async () => {
    await players[artist].press('Draw');
    for (const radius of [0.3, 0.15]) await players[artist].stroke(PAD, ring(radius, [0, 0.1]));
    await players[artist].press('Done');
    for (const player of players) await expect.poll(() => player.count(ink)).toBe(2);
  });

  await test.step('reload', async () => {
    const rolls = await recentRolls(ann);
    for (const player of players) {
      await player.reload();
      await expect.poll(() => recentRolls(player)).toEqual(rolls);
      await expect.poll(() => player.count(ink)).toBe(2);
    }
  });

  await test.step('win', async () => {
    for (const player of players) await keepRolling(player);
    for (const player of players) {
      await expect.poll(() => player.count(WINNER), WHOLE_GAME).toBe(1);
      // The artist's pad opened by itself at their next part, if they won one.
      if (await player.count(PAD)) await player.press('Skip');
      await player.press('Menu');
      await player.find(button('Dice checked'));
    }
  });
});

test('the single file keeps its game through a reload and a lost list, and speaks Arabic', async ({
  device,
}) => {
  const tablet = await device();
  await tablet.open(SINGLE_FILE);
  await tablet.press('Play on this device');
  await join(tablet, 'Ann');
  await tablet.press('Start');
  await tablet.press('Roll');
  await expect.poll(() => recentRolls(tablet)).toHaveLength(1);
  const [first] = await recentRolls(tablet);

  await tablet.reload();
  await tablet.press('Roll');
  await expect.poll(() => recentRolls(tablet)).toEqual([expect.any(String), first]);

  await tablet.evaluate(() => localStorage.clear());
  await tablet.open(SINGLE_FILE);
  await (await tablet.find(text('Beetle · on this device'))).click();
  await expect.poll(() => recentRolls(tablet)).toHaveLength(2);

  await tablet.evaluate(() => localStorage.setItem('beetle:language', 'ar'));
  await tablet.reload();
  await tablet.find(button(readCatalogue('ar').table.roll));
  expect(await tablet.evaluate(() => document.dir)).toBe('rtl');
});
