import { storeTable } from '../bench/tasks/cases.ts';
import { expect, test } from './support/fixtures.ts';
import { heading } from './support/locators.ts';
import { dumpOf } from './support/on-device.ts';

function damage(key) {
  const request = indexedDB.open('beetle:rooms');
  return new Promise((done) => {
    request.onsuccess = () => {
      const entries = request.result.transaction('entries', 'readwrite').objectStore('entries');
      entries.put('damaged', key).onsuccess = done.bind(null, null);
    };
  });
}

test('a long table on this device reopens from its checkpoint, or else from its log', async ({
  device,
  home,
}) => {
  const page = await device();
  const open = await storeTable(page, home, 20);
  const first = async () => (await dumpOf(page)).entries[0];
  await open();
  const result = await heading(page).textContent();
  await expect.poll(async () => (await first())[0][1]).toBe(0);
  const [key, checkpoint] = await first();

  await page.evaluate(damage, key);
  await open();
  await expect(heading(page)).toHaveText(result);
  await expect.poll(async () => (await first())[1] === checkpoint).toBe(true);

  // Only a page that does not read the whole log can get past this.
  await page.evaluate(damage, [key[0], 50]);
  await open();
  await expect(heading(page)).toHaveText(result);
});
