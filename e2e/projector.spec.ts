import { must } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { LONGEST_NAME, NO_SCROLL, overflowOf, PHONE, PROJECTOR } from './support/layout.ts';
import { button, offlineBanner } from './support/locators.ts';
import { scan } from './support/picture.ts';
import { EFFECTS_MS, stopClock } from './support/time.ts';

const SQUARE = { width: 1024, height: 768 };
const MARKUP = '<img src=x onerror=a()>';

/** No text in a hall is smaller than this share of the screen's height: 24 px in 1080. */
const SMALLEST_TEXT = 1 / 45;

const list = (page: Page, name: string) => page.getByRole('list', { name, exact: true });
const headed = (page: Page, name: string) => page.getByRole('heading', { name });
const namesIn = (page: Page, name: string) => list(page, name).locator('.name');
const steps = (page: Page) => list(page, 'The top places').locator('> li');
const winners = (page: Page) => list(page, 'Who shouted “Beetle!”').getByRole('listitem');
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);

/** Opens a drive whose seats are all held by its host, and the host's projector, with a clock to wind on. */
async function openHall({ party, device }, players: number) {
  const room = await party({ kind: 'drive', games: 2, pace: 0, timer: 0 });
  const { host, url } = room;
  const page: Page = await device({ viewport: PROJECTOR });
  await host.open(page);
  await page.clock.install();
  await page.goto(`${url}/watch`);
  await expect(headed(page, 'Nobody here yet')).toBeVisible();
  const names = [
    MARKUP,
    LONGEST_NAME,
    ...Array.from({ length: players - 2 }, (_, i) => `Zoë ${i}`),
  ];
  await Promise.all(names.map((name) => must(host, { type: 'join', name })));
  await expect(headed(page, `${players} players here`)).toBeVisible();
  const nameOf = (seat) => host.view.state.seats.find(({ id }) => id === seat).name;
  return { ...room, page, names, nameOf };
}

/** Text that is too small, and anything that spills out of the card that it belongs in. */
const faultsOf = (page: Page) =>
  page.evaluate((smallest) => {
    const faults = [];
    const cards = 'ol > li, .card, main > ol, header + div, main';
    for (const element of document.querySelectorAll('main :not(svg *, i, :has(> i))')) {
      if (element.getClientRects().length === 0) continue;
      const worded = [...element.childNodes].some((node) => node.nodeValue?.trim());
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      if (worded && size < innerHeight * smallest) faults.push(`small: ${element.outerHTML}`);
      const inner = element.getBoundingClientRect();
      const outer = element.parentElement.closest(cards).getBoundingClientRect();
      const spill = Math.max(
        inner.right - outer.right,
        inner.bottom - outer.bottom,
        outer.top - inner.top,
      );
      if (spill > 2 && !element.matches('section > header > *'))
        faults.push(`spills: ${element.outerHTML.slice(0, 120)}`);
    }
    return faults.slice(0, 5);
  }, SMALLEST_TEXT);

async function expectToFit(page: Page) {
  await page.setViewportSize(PHONE);
  await expect.poll(async () => (await overflowOf(page)).x).toBe(0);
  for (const size of [SQUARE, PROJECTOR]) {
    await page.setViewportSize(size);
    await expect.poll(() => faultsOf(page)).toEqual([]);
    await expect.poll(() => overflowOf(page)).toEqual(NO_SCROLL);
  }
  await expect(page.locator('main img')).toHaveCount(0);
}

/** Lets the page's stopped clock leap on, once whatever has been drawn has set its timers. */
async function leap(page: Page, ms: number) {
  await page.clock.runFor(EFFECTS_MS);
  await page.clock.fastForward(ms);
}

/** Plays on until the winner has the whole screen, and then lets that moment pass. */
async function playToWin({ host, page, nameOf, playToEnd }) {
  await stopClock(page);
  await playToEnd();
  const { winner, tables } = host.view.state.game;
  const table = 1 + tables.findIndex(({ players }) => players.some(({ place }) => place));
  await expect(page.getByText('wins')).toHaveText(`${nameOf(winner.seat)} wins`);
  await expect(page.getByText(`at table ${table}, in ${winner.turns} turns`)).toBeVisible();
  await leap(page, 6000);
  await page.clock.resume();
}

/** Steps through the awards by the projector's own button, as far as the summary. */
async function giveAwards(page: Page) {
  const next = button(page, 'Next award');
  await expect(next).toBeVisible();
  while (await next.isVisible()) {
    await expectToFit(page);
    const award = page.getByRole('heading', { level: 2 }).first();
    const shown = await award.textContent();
    await next.click();
    await expect(award).not.toHaveText(shown);
  }
}

test('8 players are shown from the lobby to the awards', { tag: '@main' }, async ({
  party,
  device,
}) => {
  const hall = await openHall({ party, device }, 8);
  const { host, page, names, nameOf, code } = hall;
  await expect(namesIn(page, 'Table 1')).toHaveText(names.slice(0, 4));
  await expect(namesIn(page, 'Table 2')).toHaveText(names.slice(4));
  expect(await scan(page)).toContain(`/r/${code}`);
  await expectToFit(page);
  await expectAccessible(page);

  await must(host, { type: 'start' });
  await hall.rollRounds(13);
  await must(host, { type: 'pause', paused: true });
  await expect(page.getByText('Paused')).toBeVisible();
  await expect(headed(page, 'Game 1 of 2')).toBeVisible();
  const sizes = host.view.state.game.tables.flatMap(({ players }) =>
    players.map(({ parts }) => sum(parts)),
  );
  const leading = sizes.sort((a, b) => b - a).slice(0, 6);
  await expect(list(page, 'Closest to a beetle').locator('strong')).toHaveText(
    leading.map((size) => `${14 - size} to go`),
  );
  await expect(list(page, 'Each number draws a part')).toBeVisible();
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
  await expectToFit(page);
  await expectAccessible(page);

  await must(host, { type: 'pause', paused: false });
  await playToWin(hall);
  const { plan, game, results } = host.view.state;
  await expect(namesIn(page, 'After game 1 of 2').first()).toHaveText(nameOf(game.winner.seat));
  const goingUp = list(page, 'Table 1')
    .getByRole('listitem')
    .filter({ has: page.getByRole('img', { name: 'Go to table 2' }) });
  await expect(goingUp.locator('.name')).toHaveText(plan[1].filter((id) => id <= 4).map(nameOf));
  await expectToFit(page);
  await expectAccessible(page);

  await must(host, { type: 'start' });
  await must(host, { type: 'end' });
  await expect(headed(page, 'The awards')).toBeVisible();
  await giveAwards(page);
  const totals = Object.values(results[0].scores).sort((a, b) => b - a);
  await expect(list(page, 'Final ranking').getByRole('img', { name: 'point' })).toHaveText(
    totals.map(String),
  );
  const champion = nameOf(game.winner.seat);
  await expect(steps(page).first()).toHaveText(`${champion}Champion 14 points`);
  await expect(winners(page)).toHaveText([`Game 1 ${champion}`, 'Game 2 No winner']);
  await expect(headed(page, 'Booby prize')).toBeVisible();
  await expectToFit(page);
  await expectAccessible(page);

  await must(host, { type: 'remove', seat: game.winner.seat });
  await expect(page.getByRole('main')).not.toContainText(champion);
});

test('200 players stay legible, on pages that turn', async ({ party, device }) => {
  const hall = await openHall({ party, device }, 200);
  const { host, page } = hall;
  const hold = button(page, 'Hold this page');
  await stopClock(page);
  await hold.click();
  await expect(hold).toHaveAttribute('aria-pressed', 'true');
  const held = await hold.innerText();
  await leap(page, 20_000);
  await expect(hold).toHaveText(held);
  await hold.click();
  await expect(hold).toHaveAttribute('aria-pressed', 'false');
  await leap(page, 7000);
  await expect(hold).not.toHaveText(held);
  // To the page, so long a silence was a dead link.
  await page.clock.resume();
  await expect(offlineBanner(page)).toBeHidden();
  await expectToFit(page);

  await must(host, { type: 'start' });
  await must(host, { type: 'end' });
  await expect(headed(page, 'no winner')).toBeVisible();
  await expect(list(page, 'Where to next?').getByRole('img', { name: 'roll-off' })).not.toHaveCount(
    0,
  );
  await expectToFit(page);
  await expectAccessible(page, 'header:has(+ div > [aria-label="Where to next?"])');

  await must(host, { type: 'start' });
  await hall.rollRounds(10);
  await expectToFit(page);
  await expect(namesIn(page, 'Closest to a beetle')).toHaveCount(6);
  await expectAccessible(page);

  await playToWin(hall);
  await giveAwards(page);
  await expectToFit(page);
  await expect(page.getByText('200 players, 2 games')).toBeVisible();
});

test('the awards hold a twelve-way tie and 99 games', async ({ party, device }) => {
  const { host, page } = await openHall({ party, device }, 12);
  await must(host, { type: 'configure', games: 99 });
  const types = Array.from({ length: 99 }, () => ['start', 'end']).flat();
  await Promise.all(types.map((type) => must(host, { type })));
  await giveAwards(page);
  await expect(page.getByText('12 players, 99 games')).toBeVisible();
  await expect(steps(page)).toHaveText([/and 9 moreChampions 0 points$/]);
  await expect(headed(page, 'Booby prize')).toHaveCount(0);
  await expectToFit(page);
  await page.setViewportSize(PHONE);
  await expect(winners(page)).toHaveCount(99);
});
