import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';

/** Sharp enough to be shown at its own size, or a little smaller. */
export const GUIDE_PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 1.5,
  hasTouch: true,
};
export const GUIDE_LAPTOP = { viewport: { width: 1100, height: 680 } };

/** Saves a picture for the manual, under `npm run pictures`. */
export async function shoot(subject: Page | Locator, name: string) {
  const folder = process.env.BEETLE_GUIDE_PICTURES;
  if (folder)
    await subject.screenshot({
      path: join(folder, `${name}.jpg`),
      quality: 80,
      animations: 'disabled',
    });
}
