import { expect, type Page } from '@playwright/test';
import type { NewDevice } from './devices.ts';
import { button, dialog, nameBox, rollButton } from './locators.ts';
import { menu } from './menu.ts';

/** Hosts a game from the home page. Resolves to the room's address. */
export async function host(page: Page, home: string, { seed = '', rules = '' } = {}) {
  await page.goto(rules ? `${home}?rules=${rules.toLowerCase()}` : home);
  if (rules) await expect(page.getByText('The rules in your link')).toBeVisible();
  await button(page, 'Host a game').click();
  await expect(button(page, 'Start')).toBeVisible();
  if (seed) await useSeed(page, seed);
  return page.url();
}

export async function useSeed(page: Page, seed: string, settings = 'Game settings') {
  await menu(page, settings, 'Practise with a seed');
  await page.getByRole('textbox', { name: 'Seed' }).fill(seed);
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByText(`Seed ${seed} fixes the dice`)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();
}

/** From a server's home page, opens a drive that needs no server. */
export async function hostPaperDrive(page: Page) {
  await button(page, 'Run a Beetle Drive').click();
  await button(page, 'Paper drive').click();
  await expect(page).toHaveURL(/here-/);
}

/** Takes a seat in the room that the page shows. */
export async function join(page: Page, name: string) {
  await nameBox(page).fill(name);
  await button(page, 'Join').click();
  await expect(nameBox(page)).toBeHidden();
}

/** A new device for each name, seated in that order. */
export async function seat(device: NewDevice, room: string, names: string[]) {
  const pages = await Promise.all(names.map(() => device()));
  await Promise.all(pages.map((page) => page.goto(room)));
  for (const [index, name] of names.entries()) await join(pages[index], name);
  return pages;
}

/** Presses Roll for turns `from` up to `to`, counted from 0 around the table. */
export async function play(players: Page[], from: number, to: number) {
  for (let turn = from; turn < to; turn++) {
    await rollButton(players[turn % players.length]).click();
  }
}

/** Ann hosts and plays against Bob. Seed 42 begins 1, 1, 6. */
export async function startPair(device: NewDevice, home: string) {
  const ann = await device();
  const room = await host(ann, home, { seed: '42' });
  await join(ann, 'Ann');
  const [bob] = await seat(device, room, ['Bob']);
  await button(ann, 'Start').click();
  await expect(rollButton(ann)).toBeEnabled();
  return { room, ann, bob };
}

/** A link's words for a beetle of six parts. A seed would also keep a game short, but has no secret. */
export const SHORT_RULES =
  'eye-1-body_antenna-1-body_leg-1-body_tail-1-body_head-1-body_body-1_end';
