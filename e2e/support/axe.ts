import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const WCAG_22_AA = {
  type: 'tag',
  values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
};
/** The themes differ only in colour, so only these rules can judge them differently. */
const COLOUR_RULES = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };

/** Runs in the page. */
async function findViolations([within, runOnly]) {
  // Text that is still fading in would be judged by a colour that it does not keep.
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const options = {
    runOnly,
    resultTypes: ['violations'],
    selectors: false,
    elementRef: true,
    preload: false,
  };
  const { violations } = await window.axe.run(within, options);
  const sticks = (element) =>
    !!element && (getComputedStyle(element).position === 'sticky' || sticks(element.parentElement));
  // Whatever scrolls passes beneath the dock, and is then a smaller target for a moment.
  const isPassing = ({ any: [size] }) =>
    size?.data?.messageKey === 'partiallyObscured' &&
    size.relatedNodes.every(({ element }) => sticks(element));
  return violations.flatMap(({ id, nodes }) =>
    nodes
      .filter((node) => !isPassing(node))
      .map((node) => `${id} ${node.html} ${node.failureSummary}`),
  );
}

/** Fails on any WCAG 2.2 AA violation that axe finds in the page, or a part, dark or light. */
export async function expectAccessible(page: Page, within = 'html') {
  const [hasAxe, isDark] = await page.evaluate(() => [
    'axe' in window,
    matchMedia('(prefers-color-scheme: dark)').matches,
  ]);
  if (!hasAxe) await page.evaluate(`${AXE};0`);
  const [other, own] = isDark ? (['light', 'dark'] as const) : (['dark', 'light'] as const);
  const found: string[] = [];
  for (const colorScheme of [other, own]) {
    await page.emulateMedia({ colorScheme });
    const rules = colorScheme === own ? WCAG_22_AA : COLOUR_RULES;
    const faults = await page.evaluate(findViolations, [within, rules]);
    found.push(...faults.map((fault) => `${colorScheme} ${fault}`));
  }
  expect(found).toEqual([]);
}
