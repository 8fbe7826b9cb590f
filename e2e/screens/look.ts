import { ownRules } from '@beetle/engine/testing';
import { expectAccessible } from '../support/axe.ts';
import { expect } from '../support/fixtures.ts';
import { languageOf, said } from '../support/language.ts';
import { PHONE, PROJECTOR } from '../support/layout.ts';
import { layoutFaultsOf } from '../support/layout-faults.ts';
import { menu } from '../support/menu.ts';

export const SIDEWAYS = { width: 844, height: 390 };
const SIZES = [
  PHONE,
  SIDEWAYS,
  { width: 820, height: 1180 },
  { width: 1024, height: 768 },
  PROJECTOR,
];
const PICTURES = process.env.BEETLE_TEST_PICTURES;

export const ORDINARY =
  `Margaret Thompson, Christopher Walker, Christopher Wilson, Jo, Siân Owen, Alexander, Alexandra, Grandad,
  Priya Patel, Tom, Oluwaseun Adeyemi, Bea, Łukasz Nowak, Mo, Elizabeth Brown, Elizabeth Browning, Kit, Nan, Hugh Evans,
  Fatima Khan, Dev, Rose Hill`.split(/,\s+/);
export const LONGEST = ORDINARY.map((_, index) =>
  index % 3 === 2 ? 'عبد الرحمن بن عبد العزيز' : `${'W'.repeat(22)}${index + 10}`,
);

export const WIDEST_OWN = ownRules(
  'W'.repeat(16),
  ...[8, 8, 4, 2, 1].map((count, at) => [`${'W'.repeat(15)}${at}`, count, 6]),
  ['عبد الرحمن الأول', 1],
);

export const TITLE = 'St Mary’s autumn social';
export const AWARD = 'The prettiest of all that were drawn with a pencil';

/** Latin letters that belong on an Arabic page: names, titles, addresses, codes and formats. */
const NOT_WORDS = new RegExp(
  `${AWARD}|${ORDINARY.join(' ')
    .split(' ')
    .sort((a, b) => b.length - a.length)
    .join(
      '|',
    )}|${TITLE}|Start Beetle Drive|Beetle Drive|Cloudflare|Node\\.js|beetle verify|\\S*(beetle\\.test|\\.json|\\.trycloudflare\\.com|:3000/)\\S*|[A-Z\\d]{6}|[\\da-f]{32,}|CSV|JSON|QR|Excel|Enter|English|Cymraeg|Polski|Español`,
  'g',
);

/** Every line that a page shows or speaks. */
async function linesOn(page, labelled = '[aria-label]') {
  const labels = await page
    .locator(`#app ${labelled}`)
    .evaluateAll((all) => all.map((each) => each.ariaLabel));
  const shown = await page.locator('#app').innerText();
  return [await page.title(), ...shown.split('\n'), ...labels];
}

/** On a page in Arabic, whatever is shown or spoken in Latin letters. */
async function untranslatedIn(page) {
  if (languageOf.get(page.context()) !== 'ar') return [];
  return (await linesOn(page)).filter((text) => /[a-z]{2}/i.test(text.replace(NOT_WORDS, '')));
}

/**
 * The lines that say "beetle", other than in the name of the product, its program or its address.
 * A screen reader must still be told which picture would choose a beetle.
 */
const beetlesOn = async (page) =>
  (await linesOn(page, '[aria-label]:not([type=radio])')).filter((text) =>
    /beetle(?! Drive| verify|\.test)/i.test(text),
  );

/** Checks a screen at every size and with text at 200%. With ordinary names, axe looks at it too. */
export async function look(page, name, { axe = true } = {}) {
  const fonts = await page.context().newCDPSession(page);
  const found = [];
  for (const [size, text] of [...SIZES.map((each) => [each, 16]), [PHONE, 32]]) {
    const label = `${name} ${size.width}${text > 16 ? ' large' : ''}`;
    await Promise.all([
      page.setViewportSize(size),
      text > 16 && fonts.send('Page.setFontSizes', { fontSizes: { standard: text } }),
    ]);
    found.push(...(await layoutFaultsOf(page)).map((fault) => `${label}: ${fault}`));
    const path = `${PICTURES}/${label.replaceAll(' ', '_')}.png`;
    if (PICTURES) await page.screenshot({ path });
  }
  await fonts.send('Page.setFontSizes', { fontSizes: { standard: 16 } });
  await fonts.detach();
  expect.soft(found).toEqual([]);
  expect.soft(await untranslatedIn(page), name).toEqual([]);
  if (axe) await expectAccessible(page);
}

export const headed = (page, name) => page.getByRole('heading', { name: said(page, name) });

export async function lookAtMenu(page, lookAt, paths) {
  for (const path of paths) {
    await menu(page, ...path);
    await lookAt(page, `menu ${path.join(' ') || 'top'}`);
  }
  await page.keyboard.press('Escape');
}

/** `sort` says what is special about a walk: its names, its language, or the `rules` of another creature. */
export const lookerFor =
  ({ sort, rules }) =>
  (room, axe = sort === 'ordinary') =>
  async (page, name) => {
    await look(page, `${room} ${sort} ${name}`, { axe });
    if (rules !== 'classic') expect.soft(await beetlesOn(page), name).toEqual([]);
  };
