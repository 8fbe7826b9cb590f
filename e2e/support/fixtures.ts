import { test as base, expect, type Page } from '@playwright/test';
import type { NewDevice } from './actions.ts';
import { insecureBase } from './chromium.ts';
import { languageOf } from './language.ts';
import { PHONE } from './layout.ts';
import { openParty } from './party.ts';
import { startBeetle } from './server.ts';

export { expect };

type Server = Awaited<ReturnType<typeof startBeetle>>;
type Party = Awaited<ReturnType<typeof openParty>>;

interface Fixtures {
  flags: string[];
  server: Server;
  /** The home page's address, on an insecure origin. */
  home: string;
  /** A page with storage of its own. A script error or a policy violation in it fails the test. */
  device: NewDevice;
  /** Opens a room with these settings, and seats each of `people` from a socket of their own. */
  party: (settings?: object) => Promise<Party>;
}

export const test = base.extend<Fixtures>({
  flags: [[], { option: true }],
  server: async ({ flags }, use) => {
    const server = await startBeetle({ flags });
    await use(server);
    await server.stop();
  },
  home: ({ server }, use) => use(insecureBase(server.port)),
  device: async ({ browser, locale }, use) => {
    const faults: string[] = [];
    const pages: Page[] = [];
    await use(async (options) => {
      const context = await browser.newContext({
        viewport: PHONE,
        reducedMotion: 'reduce',
        ...options,
      });
      languageOf.set(context, locale);
      context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
      // The error boundary logs what it catches. The browser's own reports have no arguments.
      context.on('console', (line) => {
        if (line.type() === 'error' && line.args().length > 0) faults.push(line.text());
      });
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
  party: async ({ server, home, device }, use) => {
    const sockets = [];
    await use((settings) => openParty({ base: server.base, home, device, sockets }, settings));
    for (const socket of sockets) socket.close();
  },
});
