import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';

const LOOPBACK = '127.0.0.1';

/** What a test gives a browser as it starts. */
export interface Launch {
  /** For all of its files. */
  readonly folder: string;
  /** Takes what must be undone when the test ends, even if the browser fails to start. */
  defer(undo: () => unknown): void;
  /** Takes a script error, which fails the test. */
  report(fault: string): void;
}

/** The path that the set-up left in this setting. */
export function programIn(setting: string) {
  const path = process.env[setting];
  if (!path) throw new Error(`${setting} is not set. "npm run test:browsers" sets it.`);
  return path;
}

/**
 * Starts a driver and its browser. Selenium's own `Builder` is passed over, as it may download
 * programs and send statistics.
 */
export async function startDriver(
  { folder, defer }: Launch,
  { program, flags = [], env, capabilities },
) {
  const service = new DriverService.Builder(program)
    .addArguments(...flags)
    .setHostname(LOOPBACK)
    .setPort(await findFreePort(LOOPBACK))
    .setEnvironment({ PATH: process.env.PATH, HOME: folder, TMPDIR: folder, ...env })
    .build();
  defer(() => service.kill());
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = WebDriver.createSession(executor, new Capabilities(capabilities));
  await driver.getSession();
  defer(() => driver.quit());
  return driver;
}
