import { rm } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { scratchFolder, startBeetle } from '../support/server.ts';
import { Device } from './device.ts';
import { firefox } from './firefox.ts';
import { webkit } from './webkit.ts';

export { expect };

const ENGINES = { firefox, webkit };

/** As near to a phone as both engines' windows go. */
const WINDOW = { width: 500, height: 900 };

interface Fixtures {
  engine: typeof firefox;
  /** The home page's address, on an insecure origin. */
  home: string;
  /** Starts a browser. A script error or a policy violation in it fails the test. */
  device: () => Promise<Device>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
  engine: ({}, use, { project }) => use(ENGINES[project.name]),
  // Being automatic, it outlasts the browsers, which would otherwise lose their server.
  home: [
    async ({ engine }, use) => {
      const server = await startBeetle();
      await use(`http://${engine.host}:${server.port}/`);
      await server.stop();
    },
    { auto: true },
  ],
  device: async ({ engine }, use, info) => {
    const [devices, faults, undos] = [[], [], []];
    const defer = (undo) => undos.unshift(undo);
    const report = (fault) => faults.push(fault);
    await use(async () => {
      const folder = scratchFolder();
      defer(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
      const driver = await engine.start({ folder, defer, report });
      await driver.manage().window().setRect(WINDOW);
      devices.push(new Device(driver, report));
      return devices.at(-1);
    });
    try {
      for (const [index, device] of devices.entries()) {
        if (info.errors.length > 0) await device.screenshot(info.outputPath(`device-${index}.png`));
        await device.reportFaults();
      }
    } finally {
      for (const undo of undos) await Promise.resolve(undo()).catch(console.error);
    }
    expect(faults).toEqual([]);
  },
});
