import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Text that is still fading in would be judged by a colour that it does not keep. */
const settle = (page: Page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });

/** Fails on any WCAG 2.2 AA violation that axe finds in the page, or a part, dark or light. */
export async function expectAccessible(page: Page, within = 'html') {
  const wasDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const found: string[] = [];
  for (const colorScheme of wasDark ? (['light', 'dark'] as const) : (['dark', 'light'] as const)) {
    await page.emulateMedia({ colorScheme });
    await settle(page);
    // The legacy mode opens no second page, which only frames from other origins need.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await axe.include(within).withTags(WCAG_22_AA).analyze();
    for (const { id, nodes } of violations) {
      found.push(
        ...nodes.map((node) => `${colorScheme} ${id} ${node.html} ${node.failureSummary}`),
      );
    }
  }
  expect(found).toEqual([]);
}
