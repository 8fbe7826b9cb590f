// Pages are laid out and can be pressed, but are left clear: drawing their pixels with no graphics
// card is costly, and few tests look at them.
import type { Page } from '@playwright/test';

/** Runs in each page, before its own scripts. */
export function leaveClear() {
  window.clearSheet = new CSSStyleSheet();
  window.clearSheet.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets = [window.clearSheet];
}

/** Draws the page for as long as `look` takes. */
export async function painted<T>(page: Page, look: () => Promise<T>): Promise<T> {
  await page.evaluate('clearSheet.disabled = true');
  const seen = await look();
  await page.evaluate('clearSheet.disabled = false');
  return seen;
}
