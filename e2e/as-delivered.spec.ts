// One evening with nothing made easier for the test: the default rules and rate limits, fair dice,
// animation and sound, and a real tap for every roll.
import type { Page } from '@playwright/test';
import { host, join, seat } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { hardwareOf, spyOnHardware } from './support/hardware.ts';
import { PROJECTOR } from './support/layout.ts';
import { button, rollButton } from './support/locators.ts';
import { expectFairDice } from './support/menu.ts';

test.use({ flags: [] });

const NAMES = ['Ann', 'Bob'];

/** Runs in the page. Notes the animations that begin, and anything that warns. */
function watchScreen() {
  window.noted = { animations: 0, warnings: [] };
  addEventListener('animationstart', () => window.noted.animations++, true);
  new MutationObserver(() => {
    const shown = [...document.querySelectorAll('[role=alert]')].filter((it) =>
      it.checkVisibility(),
    );
    window.noted.warnings.push(...shown.map((it) => it.textContent).filter(Boolean));
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

const liveRoll = (page: Page) => rollButton(page).and(page.locator(':enabled'));

/** Taps Roll on each phone in turn, until the game is over. Resolves to who rolled last, and how often. */
async function playGame(phones: Page[], first: number) {
  for (let roll = 0; ; roll++) {
    const player = (first + roll) % phones.length;
    const next = phones[(player + 1) % phones.length];
    await rollButton(phones[player]).tap();
    await expect(liveRoll(phones[player])).toBeHidden();
    const again = button(next, 'Play again');
    await expect(again.or(liveRoll(next))).toBeVisible();
    if (await again.isVisible()) {
      return { winner: NAMES[player], turns: Math.floor(roll / phones.length) + 1 };
    }
  }
}

test('two games, animated and with sound, end with one tally and no warning', {
  tag: '@main',
}, async ({ device, home }) => {
  async function asDelivered(options = {}) {
    const media = { reducedMotion: 'no-preference', hasMedia: true } as const;
    const page = await device({ ...media, hasTouch: true, ...options });
    await page.addInitScript(spyOnHardware);
    await page.addInitScript(watchScreen);
    return page;
  }
  const ann = await asDelivered();
  const room = await host(ann, home);
  await join(ann, NAMES[0]);
  const phones = [ann, ...(await seat(asDelivered, room, NAMES.slice(1)))];
  const television = await asDelivered({ viewport: PROJECTOR });
  await television.goto(`${room}/watch`);
  const pages = [...phones, television];

  const wins = new Map();
  for (const [first, opener] of ['Start', 'Play again'].entries()) {
    for (const phone of first === 0 ? [ann] : phones) await button(phone, opener).tap();
    await expect(button(phones[1], 'Play again')).toBeHidden();
    const { winner, turns } = await playGame(phones, first);
    wins.set(winner, (wins.get(winner) ?? 0) + 1);
    for (const page of pages) {
      await expect(page.getByText(`${winner} wins`)).toBeVisible();
      await expect(page.getByText(`in ${turns} turns`)).toBeVisible();
      await expectFairDice(page);
    }
  }

  for (const page of pages) {
    const rows = page.getByRole('list', { name: 'Games won' }).getByRole('listitem');
    expect((await rows.allTextContents()).sort()).toEqual(
      [...wins].map((row) => row.join(' ')).sort(),
    );
    const { animations, warnings } = await page.evaluate(() => window.noted);
    expect(warnings).toEqual([]);
    expect(animations).toBeGreaterThan(0);
  }
  for (const phone of phones) expect((await hardwareOf(phone)).notes).toBeGreaterThan(0);
});
