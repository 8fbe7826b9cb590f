import { randomKey } from '@beetle/client';
import { connect, hostRoom, must } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { test as base, expect } from './pages.ts';

export const dialog = (page: Page) => page.getByRole('dialog');
export const menuButton = (page: Page) => page.getByRole('button', { name: 'Menu', exact: true });

/** A button or switch in the open dialog, by the beginning of its name. */
export function control(page: Page, label: string) {
  const name = new RegExp(`^${label}`);
  return dialog(page).getByRole('button', { name }).or(dialog(page).getByRole('switch', { name }));
}

export async function press(page: Page, ...labels: string[]) {
  for (const label of labels) await control(page, label).click();
}

/** Opens the menu afresh, and presses each of these in turn. */
export async function menu(page: Page, ...labels: string[]) {
  if (await dialog(page).isVisible()) await page.keyboard.press('Escape');
  await menuButton(page).click();
  await expect(dialog(page)).toBeVisible();
  await press(page, ...labels);
}

/** Checks that a question has appeared with its safe answer focused, and says yes. */
export async function agree(page: Page) {
  await expect(control(page, 'No')).toBeFocused();
  await press(page, 'Yes');
}

export const test = base.extend<{ party: (names: string[], options?: object) => Promise<Party> }>({
  party: async ({ server, home, device }, use) => {
    const connections = [];
    await use((names, options) => gather({ server, home, device, connections }, names, options));
    for (const connection of connections) connection.close();
  },
});

type Party = Awaited<ReturnType<typeof gather>>;

/** A room whose people are on sockets. The first name is the host's. Any of them can open a page. */
async function gather({ server, home, device, connections }, names: string[], options) {
  const address = await hostRoom(server.base, options);
  const url = `${home}r/${address.room}`;
  async function arrive(name?: string, token = randomKey()) {
    const socket = await connect({ ...address, token });
    connections.push(socket);
    if (name) await must(socket, { type: 'join', name });
    async function open(): Promise<Page> {
      const page = await device();
      const entry = [`beetle:token:${address.room}`, token];
      await page.addInitScript(([key, value]) => {
        localStorage[key] ??= value;
      }, entry);
      await page.goto(url);
      await expect(menuButton(page)).toBeVisible();
      return page;
    }
    return Object.assign(socket, { open });
  }
  const people = [await arrive(names[0], address.token)];
  for (const name of names.slice(1)) people.push(await arrive(name));
  return { url, code: address.room, people, arrive };
}
