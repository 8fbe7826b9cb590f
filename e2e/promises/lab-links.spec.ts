// lab-links.json holds what that release's own page showed and saved for each link.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { download } from '../support/download.ts';
import { expect, test } from '../support/fixtures.ts';
import { button } from '../support/locators.ts';

const RECORD = new URL('./releases/1.1.0/lab-links.json', import.meta.url);

/** The run's caption, less the two settings that 1.1.0's left out. */
async function captionOf(page: Page): Promise<string> {
  const caption = await page.getByRole('status').innerText();
  return caption.replace(/ with another go| #[\da-f]+/g, '');
}

/** One of the lab's files, on one line. Shares and chances are given to nine places. */
async function figuresIn(page: Page, file: string): Promise<string> {
  const { text } = await download(button(page, `Download CSV of ${file}`));
  const rounded = text.replace(/\d\.\d+(e-\d+)?/g, (chance) => Number(chance).toFixed(9));
  return rounded.trim().replaceAll('\r\n', ' ');
}

test('the lab’s links of 1.1.0 give the same figures', async ({ device, home }) => {
  const page = await device();
  for (const { query, says, faces = [], files } of JSON.parse(readFileSync(RECORD, 'utf8'))) {
    await page.goto(`${home}lab?${query}`);
    await button(page, 'Show the exact answer').click();
    const [caption, ...findings] = says;
    await expect.poll(() => captionOf(page), { timeout: 120_000 }).toBe(caption);
    for (const sentence of findings) await expect(page.getByText(sentence)).toBeVisible();
    for (const [file, figures] of Object.entries(files))
      expect(await figuresIn(page, file), query).toBe(figures);
    const dice = page.getByRole('figure', { name: 'The last throw' }).getByRole('img');
    for (const [at, face] of faces.entries())
      await expect(dice.nth(at)).toHaveAccessibleName(new RegExp(face));
  }
});
