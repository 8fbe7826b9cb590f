import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import { SINGLE_FILE } from './support/on-device.ts';
import { PROGRAM } from './support/server.ts';

const LACKS = {
  'Firefox 124': () => delete Intl.Segmenter,
  'Safari 15.3 or Chrome 104': () => {
    const { supports } = CSS;
    CSS.supports = (...asked) => !asked.join().includes(':has') && supports(...asked);
  },
};

for (const [name, lack] of Object.entries(LACKS)) {
  test(`${name} is told that it is too old, in the single file too`, async ({ device, home }) => {
    const page = await device();
    await page.addInitScript(lack);
    for (const address of [home, `${home}cards`, SINGLE_FILE]) {
      await page.goto(address);
      await expect(page.getByRole('alert')).toContainText('Safari 15.4, Chrome 105, Firefox 125');
      await expect(page.getByRole('button')).toHaveCount(0);
    }
  });
}

test('scripts keep their private fields, and have nothing that Safari 15.4 cannot parse', () => {
  const assets = join(dirname(PROGRAM), 'web/assets');
  const code = readdirSync(assets)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(assets, name), 'utf8'))
    .join();
  expect(code.includes('this.#')).toBe(true);
  // Static blocks, and looking behind in a pattern.
  expect(code.match(/\bstatic\s*\{.{0,40}|\(\?<[=!].{0,40}/g)).toBeNull();
});
