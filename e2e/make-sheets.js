// Draws a sheet of every look, count, stage and icon for each rule set, light and dark, into .cache/sheets/:
// node e2e/make-sheets.js snowman chick house-rules.json
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../scripts/lib/workspace.js';
import { withSourcePages } from './support/source-pages.js';

await withSourcePages(async (page, source) => {
  for (const name of process.argv.slice(2)) {
    const rules = name.endsWith('.json') ? readFileSync(name, 'utf8') : name;
    await page.goto(`${source}sheet/?${new URLSearchParams({ rules })}`);
    for (const colorScheme of ['light', 'dark']) {
      const path = join(ROOT, '.cache', 'sheets', `${basename(name, '.json')}-${colorScheme}.png`);
      await page.emulateMedia({ colorScheme });
      await page.locator('#sheet').screenshot({ path });
      console.log(path);
    }
  }
});
