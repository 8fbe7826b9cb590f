import { expect, test } from './support/fixtures.ts';
import { PHONE } from './support/layout.ts';
import { layoutFaultsOf } from './support/layout-faults.ts';
import { card, dialog, rollButton } from './support/locators.ts';
import { control, menu } from './support/menu.ts';

const SIX = ['Ann', 'Tia', 'Hamish', 'Małgorzata', 'Grandpa Joe', 'عبد الرحمن'];

async function withLargeText(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  return page;
}

/** Runs in the page. Words that are broken across lines, cut off, or outside their box. */
function spoiltWordsIn(boxes) {
  return boxes.flatMap((box) => {
    const spoilt = [];
    const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const frame = (node.parentElement.closest('li .name') ?? box).getBoundingClientRect();
      for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [first, ...rest] = range.getClientRects();
        const isOut =
          first.left < frame.left - 1 ||
          first.right > frame.right + 1 ||
          first.top > frame.bottom - 4;
        if (isOut || rest.some(({ top }) => top !== first.top)) spoilt.push(word);
      }
    }
    return spoilt;
  });
}

async function expectWholeCards(page, count) {
  await expect(card(page, '')).toHaveCount(count);
  expect(await card(page, '').evaluateAll(spoiltWordsIn)).toEqual([]);
  expect(await layoutFaultsOf(page)).toEqual([]);
}

test('six players at 200% text have whole names and scores, under your own beetle', async ({
  party,
  device,
}) => {
  const room = await party({ people: SIX, seed: 42 });
  const page = await room.host.open(await withLargeText(await device()));
  await expectWholeCards(page, 6);
  expect(await page.getByText('You’re in').evaluateAll(spoiltWordsIn)).toEqual([]);

  await room.order({ type: 'start' });
  await room.rollRounds(10);
  await expect(card(page, 'Hamish')).toContainText('5/14');
  await expectWholeCards(page, 5);
  for (const viewport of [PHONE, { width: 360, height: 560 }, { width: 844, height: 390 }]) {
    await page.setViewportSize(viewport);
    await page.evaluate('scrollTo(0, 0)');
    const own = page.locator('main section svg').first();
    const [beetle, roll] = [await own.boundingBox(), await rollButton(page).boundingBox()];
    expect(beetle.height).toBeGreaterThan(90);
    expect(beetle.y + beetle.height, `at ${viewport.height} high`).toBeLessThan(roll.y);
    await expect(rollButton(page)).toBeInViewport({ ratio: 1 });
  }

  await page.setViewportSize(PHONE);
  await page.goto(`${room.url}/watch`);
  await expectWholeCards(page, 6);
  await room.playToEnd();
  await expectWholeCards(page, 5);
});

test('the next game’s change is one line', async ({ party, device }) => {
  const room = await party({ people: ['Ann', 'Bob'], seed: 42 });
  await room.order({ type: 'start' });
  await room.playToEnd();
  const page = await room.host.open(await device({ viewport: { width: 390, height: 844 } }));
  const next = page.getByRole('main').getByText('Next game:');
  for (const [change, text] of [
    [{ rules: 'quick' }, 'Next game: Quick beetle'],
    [{ rules: 'classic', rollAgain: true }, 'Next game: A part earns another go'],
  ]) {
    await room.order({ type: 'configure', ...change });
    await expect(next).toHaveText(text);
    expect((await next.boundingBox()).height).toBeLessThan(36);
  }
});

/** Runs in the page. The direction of each box that cuts this name short. */
const cutsOf = (name) =>
  [...document.querySelectorAll('main *')]
    .filter((box) =>
      (box.dataset.name ?? box.selectedOptions?.[0].text ?? box.textContent).includes(name),
    )
    .filter((box) => box.matches('select') || box.scrollWidth > box.clientWidth)
    .map((box) => getComputedStyle(box))
    .filter(({ textOverflow }) => textOverflow === 'ellipsis')
    .map(({ direction }) => direction);

for (const [locale, name, direction] of [
  ['ar', 'Małgorzata Wiśniewska-Wu', 'ltr'],
  ['en', 'عبد الرحمن بن عبد العزيز', 'rtl'],
]) {
  test(`a ${direction} name is cut from its end on a page in ${locale}`, async ({
    party,
    device,
  }) => {
    const room = await party({ people: [name, 'Bo', 'Cy'], seed: 42 });
    const page = await device({ locale, viewport: { width: 320, height: 568 } });
    await page.addInitScript(() => localStorage.setItem('beetle:odds', 'true'));
    async function expectCutFromEnd(names) {
      await expect(page.locator(`[data-name="${name}"]`)).toHaveCount(names);
      expect(new Set(await page.evaluate(cutsOf, name))).toEqual(new Set([direction]));
    }
    await room.order({ type: 'start' });
    await room.arrive([`2 ${name.slice(0, 22)}`, `${name.slice(0, 22)} 3`]);
    await page.goto(`${room.url}/watch`);
    await expectCutFromEnd(1);
    expect(await page.evaluate(cutsOf, name.slice(0, 22))).not.toContain(
      locale === 'ar' ? 'rtl' : 'ltr',
    );

    await room.playToEnd();
    await page.goto(`${room.url}/replay/1`);
    await expectCutFromEnd(2);
  });

  test(`so it is in a host’s button and a list of seats, in ${locale}`, async ({
    party,
    device,
  }) => {
    const viewport = { width: 320, height: 568 };
    const dice = await party({ kind: 'dice' });
    await dice.seatWithHost([name, 'Bo']);
    const page = await dice.host.open(await device({ locale, viewport }));
    await page.getByRole('combobox').first().selectOption({ label: name });
    await expect.poll(() => page.evaluate(cutsOf, name)).toContain(direction);

    const room = await party({ people: [null, name] });
    await room.order({ type: 'start' });
    room.people[1].close();
    await room.host.open(page);
    await expect(page.getByRole('button', { name }).first()).toBeVisible();
    expect(new Set(await page.evaluate(cutsOf, name))).toEqual(new Set([direction]));
  });
}

test('the menu and Your rooms have whole words at 200% text', async ({ party, device, home }) => {
  const room = await party({ people: ['Grandma Josephine'] });
  const page = await room.host.open(await withLargeText(await device()));
  await menu(page);
  await expect(control(page, 'Preferences')).toBeVisible();
  const tiles = dialog(page).getByRole('button', { name: /^(Players|Game settings|Preferences)$/ });
  await expect(tiles).toHaveCount(3);
  expect(await tiles.evaluateAll(spoiltWordsIn)).toEqual([]);

  await page.goto(home);
  const entry = page.getByRole('link', { name: room.code });
  await expect(entry).toContainText('Waiting');
  expect(await entry.evaluateAll(spoiltWordsIn)).toEqual([]);
});
