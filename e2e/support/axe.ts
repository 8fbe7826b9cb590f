import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** The themes differ only in colour, so only these rules can judge them differently. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Text that is still fading in would be judged by a colour that it does not keep. */
const settle = (page: Page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });

async function axeFor(page: Page) {
  // Left to itself, the builder sends and compiles all of axe twice for every analysis.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'null' : undefined;
  // The legacy mode opens no second page, which only frames from other origins need.
  return new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] });
}

/** Fails on any WCAG 2.2 AA violation that axe finds in the page, or a part, dark or light. */
export async function expectAccessible(page: Page, within = 'html') {
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const [other, own] = isDark ? (['light', 'dark'] as const) : (['dark', 'light'] as const);
  const found: string[] = [];
  for (const colorScheme of [other, own]) {
    await page.emulateMedia({ colorScheme });
    await settle(page);
    const axe = (await axeFor(page)).include(within);
    const chosen = colorScheme === own ? axe.withTags(WCAG_22_AA) : axe.withRules(COLOUR_RULES);
    for (const { id, nodes } of (await chosen.analyze()).violations) {
      found.push(
        ...nodes.map((node) => `${colorScheme} ${id} ${node.html} ${node.failureSummary}`),
      );
    }
  }
  expect(found).toEqual([]);
}
