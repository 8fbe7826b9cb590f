import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions } from '@playwright/test';
import { ensureChromium } from '../../scripts/lib/chromium.js';
import { BENCH } from '../../scripts/lib/workspace.js';

const CPU_SLOWDOWN = 4;
const QUIET = [
  '--no-proxy-server',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];

// Playwright cannot be bundled.
const { chromium }: typeof import('@playwright/test') = createRequire(join(BENCH, 'package.json'))(
  '@playwright/test',
);

export const openBrowser = async (): Promise<Browser> =>
  chromium.launch({ executablePath: await ensureChromium(), args: QUIET });

export async function slowPhone(browser: Browser, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    ...options,
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return { page, devtools };
}
