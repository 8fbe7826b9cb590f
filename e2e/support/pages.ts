import { type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { INSECURE_HOST } from './chromium.ts';
import { startBeetle } from './server.ts';

export { expect };

export const PHONE = { width: 360, height: 640 };

type Server = Awaited<ReturnType<typeof startBeetle>>;
export type NewDevice = (options?: BrowserContextOptions) => Promise<Page>;

export const insecureBase = (port: number) => `http://${INSECURE_HOST}:${port}/`;

interface Fixtures {
  flags: string[];
  server: Server;
  /** The home page's address, on an insecure origin. */
  home: string;
  /** A page with storage of its own. A script error or a policy violation in it fails the test. */
  device: NewDevice;
}

export const test = base.extend<Fixtures>({
  flags: [[], { option: true }],
  server: async ({ flags }, use) => {
    const server = await startBeetle({ flags });
    await use(server);
    await server.stop();
  },
  home: ({ server }, use) => use(insecureBase(server.port)),
  device: async ({ browser }, use) => {
    const faults: string[] = [];
    const pages: Page[] = [];
    await use(async (options) => {
      const context = await browser.newContext({
        viewport: PHONE,
        reducedMotion: 'reduce',
        ...options,
      });
      context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
      await context.addInitScript(() => {
        addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
          throw new Error(`${blockedURI} violates ${violatedDirective}`);
        });
      });
      const page = await context.newPage();
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(faults).toEqual([]);
  },
});

// As loose as an outside program's locators, so that a second match fails here first.
export const button = (page: Page, name: string) => page.getByRole('button', { name });
export const nameBox = (page: Page) => page.getByRole('textbox', { name: 'Your name' });
export const rollButton = (page: Page) => button(page, 'Roll');
export const offlineBanner = (page: Page) => page.getByText('Reconnecting');
export const recentRolls = (page: Page) =>
  page.getByRole('list', { name: 'Recent rolls' }).getByRole('img');

/** Hosts a game from the home page. Resolves to the room's address. */
export async function host(page: Page, home: string, { seed = '', rules = '' } = {}) {
  await page.goto(home);
  if (rules) await page.getByRole('radio', { name: rules }).check();
  if (seed) {
    await page.getByText('with a seed').click();
    await page.getByRole('textbox', { name: 'Seed' }).fill(seed);
  }
  await button(page, 'Host a game').click();
  await expect(button(page, 'Start')).toBeVisible();
  return page.url();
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

/** How far the page can scroll, in pixels. */
export const overflowOf = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });

/** Stands between a page and the real server, so that something else can happen first. */
export async function slowLink(page: Page) {
  const received: string[] = [];
  const detours: (() => Promise<unknown>)[] = [];
  await page.routeWebSocket(/socket\.io/, (browser) => {
    const server = browser.connectToServer();
    browser.onMessage(async (message) => {
      if (message.includes('"command"')) await detours.shift()?.();
      server.send(message);
    });
    server.onMessage((message) => {
      received.push(String(message));
      browser.send(message);
    });
  });
  return { received, beforeNextCommand: (detour: () => Promise<unknown>) => detours.push(detour) };
}
