// Remakes the link preview and the PNG icons from the game's own art: node e2e/make-pictures.js
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/lib/chromium.js';
import { WEB_APP } from '../scripts/lib/workspace.js';

const ICON_SIZES = [180, 192, 512];
const published = (name) => join(WEB_APP, 'public', name);

const vite = await import(pathToFileURL(createRequire(join(WEB_APP, '/')).resolve('vite')).href);
const server = await vite.createServer({
  root: WEB_APP,
  server: { host: '127.0.0.1', port: 0, watch: null },
});
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  await server.listen();
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.goto(`${server.resolvedUrls.local[0]}src/poster/`);
  await page.locator('#poster').screenshot({ path: published('preview.jpg'), quality: 82 });
  for (const size of ICON_SIZES) {
    const icon = page.locator('#icon');
    await icon.evaluate(({ style }, pixels) => style.setProperty('--size', `${pixels}px`), size);
    await icon.screenshot({ path: published(`icon-${size}.png`) });
  }
} finally {
  await browser.close();
  await server.close();
}
