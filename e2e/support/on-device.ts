import { dirname, join as joinPath } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { join } from './actions.ts';
import { button, rollButton } from './locators.ts';
import { PROGRAM } from './server.ts';

export const SINGLE_FILE = pathToFileURL(joinPath(dirname(PROGRAM), 'beetle-drive.html')).href;

/** From the home page to a game of Ann against Bob. */
export async function startOnDevice(page: Page) {
  await button(page, 'Play on this device').click();
  await join(page, 'Ann');
  await button(page, 'Add another player').click();
  await join(page, 'Bob');
  await button(page, 'Start').click();
  await expect(rollButton(page)).toBeEnabled();
}

/** Presses Roll whenever it can be pressed, until the game is won. */
export async function rollToWin(page: Page) {
  await page.evaluate(
    () =>
      new Promise<void>((won) => {
        const timer = setInterval(() => {
          const roll = document.querySelector<HTMLButtonElement>('[data-focus=roll] button');
          if (roll) return roll.click();
          clearInterval(timer);
          won();
        }, 40);
      }),
  );
  await expect(page.getByRole('heading', { name: 'wins' })).toBeVisible();
}

/** The database's two stores, as pairs of keys and values. */
export const dumpOf = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('beetle:rooms'));
    const dump = { version: database.version };
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      dump[name] = keys.map((key, at) => [key, values[at]]);
    }
    database.close();
    return dump;
  });
