import { connect, hostRoom, must, rollIn, sitDown, until } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { test as base, expect, join } from './pages.ts';

/** A room run over sockets, so that a test needs a page only for the person that it is about. */
async function openParty(server: string, home: string, options: object, links) {
  const address = await hostRoom(server, { seed: 42, ...options });
  const host = await connect(address);
  links.push(host);
  const url = `${home}r/${address.room}`;
  const game = () => host.view.state.game;

  /** Makes the next roll, whoever's it is. The holders of other seats are rolled for. */
  async function step(...holders) {
    const { seq } = host.view;
    await Promise.all(holders.map((holder) => until(holder, (view) => view.seq >= seq)));
    const holder = [host, ...holders].find(({ view }) => rollIn(view));
    const { turn: seat, number, players } = game();
    const n = players.find((player) => player.seat === seat).rolls;
    await must(holder ?? host, { type: holder ? 'roll' : 'roll-for', seat, game: number, n });
    await until(host, (view) => view.seq > seq);
  }

  return {
    url,
    host,
    game,
    step,
    order: (command) => must(host, command),
    async stepUntil(done: () => unknown) {
      while (!done()) await step();
    },
    async sit(name: string) {
      const guest = await sitDown(address, name);
      links.push(guest);
      return guest;
    },
    /** Opens the room in a page, and takes a seat if given a name. */
    async enter(page: Page, name?: string) {
      await page.goto(url);
      await expect(page.getByRole('button', { name: 'Menu', exact: true })).toBeVisible();
      if (name) await join(page, name);
      return page;
    },
  };
}

export const test = base.extend<{ party: (options?: object) => ReturnType<typeof openParty> }>({
  party: async ({ server, home }, use) => {
    const links = [];
    await use((options = {}) => openParty(server.base, home, options, links));
    for (const link of links) link.close();
  },
});

export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const card = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Beetles' }).getByRole('listitem').filter({ hasText: name });
export const announced = (page: Page) => page.getByRole('log').getByRole('paragraph');

/** Outside programs find each of these buttons by a word, and would fail on a second match. */
export async function expectPlainButtons(page: Page) {
  for (const name of ['join', 'start', 'roll', 'play again']) {
    expect(await page.getByRole('button', { name }).count(), name).toBeLessThanOrEqual(1);
  }
}

/** Lets a test lose, hold back or bunch up what passes between a page and the real server. */
export async function badLink(page: Page) {
  const link = {
    deaf: false,
    mute: false,
    lost: [] as string[],
    held: [],
    cut: () => {},
    tell: (_message: string) => {},
  };
  await page.routeWebSocket(/socket\.io/, (browser) => {
    const server = browser.connectToServer();
    Object.assign(link, {
      deaf: false,
      mute: false,
      cut: () => Promise.all([browser.close(), server.close()]),
      tell: (message: string) => browser.send(message),
    });
    browser.onMessage((message) =>
      link.mute ? link.lost.push(`${message}`) : server.send(message),
    );
    server.onMessage((message) => (link.deaf ? link.held.push(message) : browser.send(message)));
  });
  return link;
}
