import type { Page } from '@playwright/test';

const [PING, PONG] = ['2', '3'];

/**
 * Stands between a page and the real server, to lose, hold back or delay what passes. Heartbeats
 * always pass, so that the link drops only when a test or the page drops it. A new link is sound.
 */
export async function interceptLink(page: Page) {
  const detours: (() => Promise<unknown>)[] = [];
  const link = {
    /** While true, what the server sends goes to `held`, not to the page and `received`. */
    deaf: false,
    /** While true, what the page sends goes to `lost`. */
    mute: false,
    received: [] as string[],
    held: [] as string[],
    lost: [] as string[],
    beforeNextCommand: (detour: () => Promise<unknown>) => detours.push(detour),
    cut: async (): Promise<unknown> => undefined,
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
    browser.onMessage(async (message: string) => {
      if (link.mute && message !== PONG) return link.lost.push(message);
      if (message.includes('"command"')) await detours.shift()?.();
      server.send(message);
    });
    server.onMessage((message: string) => {
      if (link.deaf && message !== PING) return link.held.push(message);
      link.received.push(message);
      browser.send(message);
    });
  });
  return link;
}
