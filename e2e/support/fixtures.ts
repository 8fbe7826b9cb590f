import { test as base, expect, type Page } from '@playwright/test';
import { insecureBase } from './chromium.ts';
import { type NewDevice, openDevice } from './devices.ts';
import { openParty } from './party.ts';
import { startBeetle } from './server.ts';

export { expect };

type Server = Awaited<ReturnType<typeof startBeetle>>;
type Party = Awaited<ReturnType<typeof openParty>>;

interface Fixtures {
  /** Limits are off, since sockets hurry games along. Give `[]` to play within them. */
  flags: string[];
  /** It may hold the rooms of earlier tests. A test may kill it, and leave it dead. */
  server: Server;
  /** The home page's address, on an insecure origin. */
  home: string;
  /** A page in a fresh context. A script error or a policy violation in it fails the test. */
  device: NewDevice;
  /** Opens a room with these settings, and seats each of `people` from a socket of their own. */
  party: (settings?: object) => Promise<Party>;
}

interface WorkerFixtures {
  serverWith: (flags: string[]) => Promise<Server>;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  serverWith: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
    async ({}, use) => {
      const started = new Map();
      await use(async (flags) => {
        const server = started.get(flags.join()) ?? (await startBeetle({ flags }));
        started.set(flags.join(), server);
        if (!server.isRunning()) await server.restart();
        return server;
      });
      for (const server of started.values()) await server.stop();
    },
    { scope: 'worker' },
  ],

  flags: [['--no-rate-limit'], { option: true }],
  server: async ({ serverWith, flags }, use) => use(await serverWith(flags)),
  home: ({ server }, use) => use(insecureBase(server.port)),
  // Asking for the server has it outlive the pages.
  device: async ({ browser, locale, server: _ }, use, info) => {
    const pages: Page[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const page = await openDevice(browser, faults, { locale, ...options });
      pages.push(page);
      return page;
    });
    const savePicture = (page: Page, index: number) =>
      page.screenshot({ path: info.outputPath(`device-${index}.png`) });
    if (info.errors.length + faults.length > 0) await Promise.allSettled(pages.map(savePicture));
    await Promise.all(pages.map((page) => page.context().close()));
    expect(faults).toEqual([]);
  },
  party: async ({ server, home, device }, use) => {
    const sockets = [];
    await use((settings) => openParty({ base: server.base, home, device, sockets }, settings));
    for (const socket of sockets) socket.close();
  },
});
