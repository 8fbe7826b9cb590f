import { readCatalogue } from '../packages/tooling/src/messages.js';
import { expectAccessible } from './support/axe.ts';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { LANGUAGES } from './support/language.ts';
import { PROJECTOR } from './support/layout.ts';
import { announced, button, dialog, heading } from './support/locators.ts';
import { SINGLE_FILE } from './support/on-device.ts';
import { giveSpeech, heardBy, voice } from './support/speech.ts';

const [en, cy, pl, es, ar] = ['en', 'cy', 'pl', 'es', 'ar'].map(readCatalogue);
const CODES = Object.keys(LANGUAGES);

async function expectHomeIn(page, code) {
  await expect(button(page, readCatalogue(code).home.playHere)).toBeVisible();
  const marked = await page.evaluate(() => [document.documentElement.lang, document.dir]);
  expect(marked).toEqual([code, LANGUAGES[code].dir]);
}

test('a page follows the browser until a language is chosen, and fetches only the one in use', {
  tag: '@main',
}, async ({ device, home }) => {
  const page = await device();
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: ['de-DE', 'es-MX', 'en'] }),
  );
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(/language-(\w+)/.exec(request.url())?.slice(1) ?? [])),
  );
  await page.goto(`${home}?lang=xx`);
  await expectHomeIn(page, 'es');
  await page.goto(`${home}?lang=EN`);
  await expectHomeIn(page, 'en');
  expect(fetched).toEqual(['es']);

  await page.goto(`${home}?lang=ar`);
  await expectHomeIn(page, 'ar');
  await expect(page).toHaveURL(home);
  await button(page, ar.common.preferences).click();
  await expect(button(page, 'العربية')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await button(page, 'Cymraeg').click();
  await expectHomeIn(page, 'cy');
  await button(page, cy.common.preferences).click();
  await button(page, cy.preferences.followBrowser).click();
  await expectHomeIn(page, 'es');

  await page.route(/language-/, (route) => route.abort());
  await page.reload();
  await expectHomeIn(page, 'en');
  await page.route(/assets\/index-/, (route) => route.abort());
  await page.evaluate(() => localStorage.setItem('beetle:language', 'pl'));
  await page.reload();
  await expect(page.locator('#unstarted')).toHaveText(pl.boot.loading);
});

test('one room mixes languages, in refusals, announcements, speech and pictures', async ({
  device,
  party,
  server,
}) => {
  const room = await party({ seed: 42, people: ['Ann', 'Bob', 'Cy', 'Di'] });
  const [ann, wall] = [await room.host.open(), await device({ locale: 'ar-EG' })];
  await wall.goto(room.url);
  await wall.getByRole('textbox').fill('\u200b');
  await wall.keyboard.press('Enter');
  await expect(wall.getByText(ar.refusals['name-blank'])).toBeVisible();
  await wall.goto(`${room.url}/watch`);

  await giveSpeech(ann, [voice('en-GB'), voice('pl-PL')]);
  await ann.addInitScript(() => {
    localStorage.setItem('beetle:aloud', 'true');
    window.lettered = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.lettered.push(text);
  });
  await room.order({ type: 'start' });
  await button(ann, 'Menu').click();
  await button(ann, 'Preferences').click();
  await expect(dialog(ann)).toContainText('translated by an AI model');
  await button(ann, 'Polski').click();
  await expect(dialog(ann)).toHaveAccessibleName(pl.common.preferences);
  await ann.keyboard.press('Escape');
  await button(ann, pl.table.roll).click();
  await expect.poll(() => heardBy(ann)).toContain(pl.table.sayNext.replace('{name}', 'Bob'));
  expect(new Set(await ann.evaluate('speechSynthesis.spokenIn'))).toEqual(new Set(['pl-PL']));
  await expect(announced(wall).last()).toContainText(ar.table.sayNext.replace('{name}', 'Bob'));

  await room.playToEnd();
  await expect(heading(wall)).toContainText(ar.table.wins.replace('{name}', 'Ann'));
  await download(button(ann, pl.picture.save));
  expect(await ann.evaluate('lettered.at(-1)')).toMatch(/1\. miejsce.* 31 tur/i);

  await button(ann, pl.common.menu).click();
  await button(ann, pl.common.preferences).click();
  await expect(button(ann, 'English')).toBeVisible();
  await server.kill();
  await button(ann, 'English').click();
  await expect(ann.getByText(pl.preferences.languageFailed)).toBeVisible();
  expect(await ann.evaluate(() => localStorage['beetle:language'])).toBe('pl');
});

test('a name in the other script stands beside its rank', async ({ party, device }) => {
  const room = await party({ kind: 'drive', people: ['Ann', 'أحمد'] });
  for (const type of ['start', 'end']) await room.order({ type });
  for (const locale of ['en', 'ar']) {
    const wall = await device({ locale, viewport: PROJECTOR });
    await wall.goto(`${room.url}/watch`);
    const names = wall.locator('[data-rank] + .name');
    await expect(names).toHaveCount(2);
    const side = locale === 'ar' ? 'right' : 'left';
    const [one, other] = await names.evaluateAll(
      (all, edge) => all.map((name) => name.getBoundingClientRect()[edge]),
      side,
    );
    expect(one).toBeCloseTo(other, 0);
  }
});

test('numbers and dates are each language’s own, and a CSV file stays in English', async ({
  device,
  home,
  party,
}) => {
  const page = await device({ locale: 'es' });
  await page.goto(`${home}lab?experiment=sums&seed=٤٢&trials=10000`);
  await expect(page.getByText(/^10\.000 .* 42\.$/)).toBeVisible();
  await button(page, es.lab.reveal).click();
  await expect(page.getByText(/7,000/)).toBeVisible();
  const { name, text } = await download(button(page, es.lab.save));
  expect(name).toMatch(/^[\p{L}\d-]+\.csv$/u);
  expect(text).toMatch(/sum,throws,share,exact\r\n2,\d+,0\.\d+/);

  const room = await party({ kind: 'drive', people: ['Ann', 'Bob'] });
  for (const type of ['start', 'end']) await room.order({ type });
  for (const code of CODES) {
    await page.goto(`${room.url}/results?lang=${code}`);
    const today = new Date().toLocaleDateString(LANGUAGES[code].locale, { dateStyle: 'full' });
    const inFigures = new Date().toLocaleDateString('en-GB');
    await expect(page.getByText(today).or(page.getByText(inFigures))).toBeVisible();
    // Only Welsh may be missing from a browser's calendars.
    if (code !== 'cy') await expect(page.getByText(today)).toBeVisible();
  }
});

test('Welsh has British figures and dates in a German browser', async ({ device, home }) => {
  const page = await device({ locale: 'de-DE', timezoneId: 'UTC' });
  await page.clock.setFixedTime(new Date('2026-10-03T19:05Z'));
  await page.goto(`${home}lab?experiment=sums&seed=42&trials=10000&lang=cy`);
  expect(await page.evaluate(() => (1234.5).toLocaleString())).toBe('1.234,5');
  await expect(page.getByText(/^10,000 .* 42\.$/)).toBeVisible();
  const cy = readCatalogue('cy');
  await button(page, cy.lab.reveal).click();
  await expect(page.getByText(/7\.000/)).toBeVisible();
  await page.goto(home);
  await button(page, cy.home.playHere).click();
  await page.getByRole('link', { name: cy.common.product }).click();
  await expect(page.getByText(/^(03\/10\/2026|3 Hyd 2026),? 19:05$/)).toBeVisible();
});

test('every language works with no network, in the single file and at the usual address', async ({
  device,
  server,
}) => {
  const page = await device();
  await page.goto(server.base);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.kill();
  for (const address of [server.base, SINGLE_FILE]) {
    await page.goto(`${address}?lang=en`);
    let words = en;
    for (const code of CODES.toReversed()) {
      await button(page, words.common.preferences).click();
      await button(page, LANGUAGES[code].name).click();
      await expectHomeIn(page, code);
      words = readCatalogue(code);
    }
  }
  await page.goto(`${SINGLE_FILE}?lang=ar#/lab`);
  await expect(heading(page)).toHaveText(ar.lab.title);
});
