import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';
import { expectFairDice } from './support/menu.ts';

const POLICY = 'content-security-policy';

/** Has Chromium judge workers as Safari does before 15.5: by `child-src`, or else `default-src`. */
function asOldSafari(page: Page, base: string) {
  return page.route('**', async (route) => {
    if (!route.request().isNavigationRequest()) return route.fallback();
    const { pathname, search } = new URL(route.request().url());
    const response = await fetch(new URL(pathname + search, base));
    const known = response.headers.get(POLICY).replace(/worker-src [^;]*/, '');
    const [, sources] = /child-src ([^;]*)/.exec(known) ?? /default-src ([^;]*)/.exec(known);
    const headers = { [POLICY]: `worker-src ${sources};${known}` };
    await route.fulfill({ contentType: 'text/html', headers, body: await response.text() });
  });
}

test('the lab runs where workers go by child-src', async ({ device, server }) => {
  const page = await device();
  await asOldSafari(page, server.base);
  await page.goto(`${server.base}lab?seed=9`);
  await button(page, '10,000 games').click();
  await expect(page.getByRole('status')).toContainText('10,000 games, 4 players');
});

test('so does the dice check', async ({ device, party, server }) => {
  const [room, page] = [await party({ rules: 'quick' }), await device()];
  await asOldSafari(page, server.base);
  await room.arrive(['Ann', 'Bob']);
  await page.goto(new URL(`${new URL(room.url).pathname}/watch`, server.base).href);
  await expect(page.getByText('Ann')).toBeVisible();
  await room.order({ type: 'start' });
  await room.playToEnd();
  await expectFairDice(page);
});
