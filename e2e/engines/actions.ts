import { expect } from '@playwright/test';
import { By } from 'selenium-webdriver';
import { button, type Device, field } from './device.ts';

const RECENT_ROLLS = By.css('[aria-label^="Recent rolls"] [role="img"]');

export async function join(device: Device, name: string) {
  await device.type('Your name', name);
  await device.press('Join');
  await expect.poll(() => device.count(field('Your name'))).toBe(0);
}

/** What the latest dice say, newest first. */
export const recentRolls = (device: Device): Promise<string[]> =>
  device.evaluate(
    (selector) => [...document.querySelectorAll(selector)].map((die) => die.ariaLabel),
    RECENT_ROLLS.value,
  );

/** Presses Roll for each in turn, until someone wins a body. Resolves to their index. */
export async function rollForBody(players: Device[]) {
  for (let turn = 0; ; turn++) {
    const [index, next] = [turn % players.length, (turn + 1) % players.length];
    await players[index].press('Roll');
    await players[next].find(button('Roll'));
    if ((await recentRolls(players[next]))[0].includes('body')) return index;
  }
}

/** From now on, the page presses its own Roll the moment it can. */
export const keepRolling = (device: Device) =>
  device.evaluate(() => {
    const press = () => document.querySelector<HTMLElement>('[data-focus=roll] :enabled')?.click();
    new MutationObserver(press).observe(document.body, {
      subtree: true,
      attributeFilter: ['disabled'],
    });
    press();
  });
