// Remakes the link preview and the PNG icons from the game's own art: node e2e/make-pictures.js
import { join } from 'node:path';
import { WEB_APP } from '../scripts/lib/workspace.js';
import { withSourcePages } from './support/source-pages.js';

const ICON_SIZES = [180, 192, 512];
const published = (name) => join(WEB_APP, 'public', name);

await withSourcePages(async (page, source) => {
  await page.goto(`${source}poster/`);
  await page.locator('#poster').screenshot({ path: published('preview.jpg'), quality: 82 });
  for (const size of ICON_SIZES) {
    const icon = page.locator('#icon');
    await icon.evaluate(({ style }, pixels) => style.setProperty('--size', `${pixels}px`), size);
    await icon.screenshot({ path: published(`icon-${size}.png`) });
  }
});
