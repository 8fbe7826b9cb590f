// Pages are laid out and can be pressed, but are left clear: drawing their pixels with no graphics
// card is costly, and few tests look at them.
import type { Page } from '@playwright/test';

/** Runs in each page, before its own scripts. */
export function leaveClear() {
  addEventListener('DOMContentLoaded', () => {
    document.documentElement.style.opacity = '0';
  });
}

/** Draws the page for as long as `look` takes. */
export async function painted<T>(page: Page, look: () => Promise<T>): Promise<T> {
  const setOpacity = (value: string) =>
    page.evaluate((opacity) => {
      document.documentElement.style.opacity = opacity;
    }, value);
  await setOpacity('');
  const seen = await look();
  await setOpacity('0');
  return seen;
}
