import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/lib/chromium.js';
import { WEB_APP } from '../../scripts/lib/workspace.js';

/** Serves the web app's source for as long as `use` needs, and gives it a page and the address of `src/`. */
export async function withSourcePages(use) {
  const vite = await import(pathToFileURL(createRequire(join(WEB_APP, '/')).resolve('vite')).href);
  const server = await vite.createServer({
    root: WEB_APP,
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    await server.listen();
    await use(
      await browser.newPage({ reducedMotion: 'reduce' }),
      `${server.resolvedUrls.local[0]}src/`,
    );
  } finally {
    await browser.close();
    await server.close();
  }
}
