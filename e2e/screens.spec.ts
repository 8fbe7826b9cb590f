// Walks every screen and dialog. BEETLE_TEST_PICTURES names a folder to keep a picture of each in.

import { randomKey } from '@beetle/client';
import { hostRoom, must } from '@beetle/client/testing';
import { playerOf } from '@beetle/engine';
import { ownRules } from '@beetle/engine/testing';
import { expectAccessible } from './support/axe.ts';
import { controlled } from './support/control.ts';
import { drawBody } from './support/drawing.ts';
import { expect, test } from './support/fixtures.ts';
import { LONGEST_LANGUAGE, languageOf, said } from './support/language.ts';
import { PHONE, PROJECTOR } from './support/layout.ts';
import { layoutFaultsOf } from './support/layout-faults.ts';
import {
  button,
  chances,
  dialog,
  heading,
  menuButton,
  nameBox,
  rollButton,
} from './support/locators.ts';
import { menu, press } from './support/menu.ts';

const SIDEWAYS = { width: 844, height: 390 };
const SIZES = [
  PHONE,
  SIDEWAYS,
  { width: 820, height: 1180 },
  { width: 1024, height: 768 },
  PROJECTOR,
];
const PICTURES = process.env.BEETLE_TEST_PICTURES;

const ORDINARY =
  `Margaret Thompson, Christopher Walker, Christopher Wilson, Jo, Siân Owen, Alexander, Alexandra, Grandad,
  Priya Patel, Tom, Oluwaseun Adeyemi, Bea, Łukasz Nowak, Mo, Elizabeth Brown, Elizabeth Browning, Kit, Nan, Hugh Evans,
  Fatima Khan, Dev, Rose Hill`.split(/,\s+/);
const LONGEST = ORDINARY.map((_, index) =>
  index % 3 === 2 ? 'عبد الرحمن بن عبد العزيز' : `${'W'.repeat(22)}${index + 10}`,
);

const WIDEST_OWN = ownRules(
  'W'.repeat(16),
  ...[8, 8, 4, 2, 1].map((count, at) => [`${'W'.repeat(15)}${at}`, count, 6]),
  ['عبد الرحمن الأول', 1],
);

const TITLE = 'St Mary’s autumn social';

/** Latin letters that belong on an Arabic page: names, the title, addresses, codes and formats. */
const NOT_WORDS = new RegExp(
  `${ORDINARY.join(' ')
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
async function look(page, name, { axe = true } = {}) {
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

const headed = (page, name) => page.getByRole('heading', { name: said(page, name) });

async function wordsOn(page) {
  await page.locator('.unseen').evaluateAll((all) => {
    for (const unseen of all) unseen.style.display = 'none';
  });
  return (await page.locator('body').innerText()).match(/\S+/g).length;
}

async function lookAtMenu(page, lookAt, paths) {
  for (const path of paths) {
    await menu(page, ...path);
    await lookAt(page, `menu ${path.join(' ') || 'top'}`);
  }
  await page.keyboard.press('Escape');
}

async function lookAtPages(page, home, lookAt) {
  const pages = {
    '': 'Host a game',
    dice: 'Throw',
    'lab?seed=1&trials=100': 'Download CSV',
    cards: 'Print',
    nowhere: 'Go',
  };
  for (const [path, name] of Object.entries(pages)) {
    await page.goto(home + path);
    await expect(button(page, name).first()).toBeVisible();
    await lookAt(page, path.split('?')[0] || 'home');
  }
  await page.goto(`${home}lab?experiment=sums&dice=9&seed=1&trials=100`);
  await page.getByRole('combobox', { name: said(page, 'Your guess') }).selectOption('31');
  await button(page, 'Show the exact answer').click();
  await expect(button(page, 'Download CSV').first()).toBeVisible();
  await lookAt(page, 'lab answer');
  await button(page, 'Share with the class').click();
  await expect(dialog(page)).toBeVisible();
  await lookAt(page, 'lab share');
  await page.goto(home);
  await button(page, 'Preferences').click();
  await expect(dialog(page)).toBeVisible();
  await lookAt(page, 'preferences');
  await page.keyboard.press('Escape');
  await button(page, 'How to play').click();
  await expect(dialog(page).getByText(said(page, 'Take turns to roll the die.'))).toBeVisible();
  await lookAt(page, 'how to play');
  await page.keyboard.press('Escape');
}

test('the pages that need no room, and how few words lead to a game', async ({
  device,
  home,
  party,
}) => {
  const page = await device();
  await lookAtPages(page, home, (_, name) => look(page, `page ${name}`));
  expect(await wordsOn(page)).toBeLessThanOrEqual(50);
  await (await party({ people: ['Ann'] })).enter(page);
  await expect(nameBox(page)).toBeVisible();
  expect(await wordsOn(page)).toBeLessThanOrEqual(25);
});

for (const locale of ['en-GB', 'ar']) {
  test(`the control page, in ${locale}`, async ({ device }) => {
    const server = await controlled({ flags: ['--no-rate-limit'] });
    try {
      const page = await device({ locale, serviceWorkers: 'block' });
      languageOf.set(page.context(), locale.slice(0, 2));
      // The server is on loopback alone, so its address on the wifi is made up.
      await page.route('**/api/control/status', async (route) => {
        const response = await route.fetch().catch(() => null);
        if (!response) return route.abort();
        const json = { ...(await response.json()), lan: ['http://192.168.1.20:3000/'] };
        await route.fulfill({ response, json });
      });
      const lookAt = (name) => look(page, `control ${locale} ${name}`, { axe: locale !== 'ar' });
      await page.goto(`${server.base}control`);
      await expect(headed(page, 'This page is for whoever runs the game')).toBeVisible();
      await lookAt('locked');
      await page.goto(`${server.base}control#key=${server.key}`);
      await expect(button(page, 'Host a game')).toBeVisible();
      await lookAt('empty');

      const kinds = [{ kind: 'dice' }, { kind: 'table' }, { kind: 'drive', title: TITLE }];
      for (let n = 0; n < 30; n++) await hostRoom(server.base, kinds[n % 3]);
      await button(page, 'Invite someone far away').click();
      await expect(button(page, 'Turn the link off')).toBeVisible();
      await page.locator('summary').first().click();
      await lookAt('full');
      await button(page, 'Delete').first().click();
      await lookAt('deleting');
      await server.kill();
      await expect(headed(page, 'The game has stopped')).toBeVisible();
      await lookAt('stopped');
    } finally {
      await server.stop();
    }
  });
}

/** `sort` says what is special about the walk: its names, its language, or the `rules` of another creature. */
function walkRooms(sort, names, tableSizes, rules = 'classic') {
  const looker =
    (room, axe = sort === 'ordinary') =>
    async (page, name) => {
      await look(page, `${room} ${sort} ${name}`, { axe });
      if (rules !== 'classic') expect.soft(await beetlesOn(page), name).toEqual([]);
    };

  for (const count of tableSizes) {
    test(`a table of ${count}`, async ({ party, device }) => {
      const isFirst = count === 4 && names === ORDINARY;
      const lookAt = looker(`table${count}`, isFirst && sort === 'ordinary');
      const room = await party({ people: names.slice(0, count - 1), seed: 42, rules });
      const [host, guest, wall] = [
        await room.host.open(),
        await room.enter(await device()),
        await device(),
      ];
      if (isFirst) await lookAt(guest, 'join');
      await room.enter(guest, names[count - 1]);
      await wall.goto(`${room.url}/watch`);
      await expect(menuButton(wall)).toBeVisible();
      for (const [name, page] of Object.entries({ host, guest, wall }))
        await lookAt(page, `lobby ${name}`);

      await room.order({ type: 'start' });
      await room.rollRounds(13);
      await room.stepUntil(() => room.game().players[1].rolls === 14);
      await expect(rollButton(guest)).toBeVisible();
      await guest.evaluate(() => localStorage.setItem('beetle:odds', 'true'));
      await guest.reload();
      await expect(chances(guest).first()).toBeVisible();
      for (const [name, page] of Object.entries({ host, guest, wall }))
        await lookAt(page, `play ${name}`);
      if (count === 4) {
        await guest.getByRole('button', { name: said(guest, 'Draw'), exact: true }).click();
        await lookAt(guest, 'pad');
        await button(guest, 'Choose another part').click();
        await lookAt(guest, 'parts');
        await guest.keyboard.press('Escape');
        const own = names[0].slice(0, 24);
        await lookAtMenu(host, lookAt, [[], ['Players'], [own], ['Delete']]);
        if (isFirst)
          await lookAtMenu(host, lookAt, [
            ['Invite'],
            [
              'Game settings',
              typeof rules === 'string' ? 'Make your own rules' : 'Change its name',
            ],
            [own, 'Change my'],
            ['Control from'],
            ['How to play'],
          ]);
      }

      await room.playToEnd();
      await expect(button(host, 'Play again')).toBeVisible();
      for (const [name, page] of Object.entries({ host, wall }))
        await lookAt(page, `result ${name}`);
      for (const name of isFirst ? ['Gallery', 'Add a twist'] : ['Gallery']) {
        await button(host, name).click();
        await expect(dialog(host)).toBeVisible();
        await lookAt(host, name);
        await host.keyboard.press('Escape');
      }
      if (isFirst) await lookAtMenu(host, lookAt, [['Practice dice']]);
      await wall.goto(`${room.url}/replay/1`);
      await wall.getByRole('slider').press('End');
      await lookAt(wall, 'replay');
      await wall.setViewportSize(SIDEWAYS);
      await wall.evaluate('scrollTo(0, 0)');
      await expect(wall.getByRole('slider')).toBeInViewport();
    });

    test(`the ending at a table of ${count}`, async ({ party, device }) => {
      const lookAt = looker(`ending${count}`, count === 4 && sort === 'ordinary');
      const room = await party({
        people: names.slice(0, count),
        seed: 42,
        prompt: 'birthday',
        rules,
      });
      const [host, wall] = [await room.host.open(), await device()];
      await wall.goto(`${room.url}/watch`);
      await room.order({ type: 'start' });
      await room.playToEnd();
      for (const [index, person] of room.people.entries()) {
        const seat = index + 1;
        await must(person, { ...drawBody(seat), part: rules === WIDEST_OWN ? 'own6' : 'body' });
        await must(person, { type: 'name-drawing', seat, game: 1, name: names.at(-seat) });
        if (seat > 1) await must(person, { type: 'vote', seat, game: 1, for: 1 });
      }
      async function lookAtStage(name, title, skip) {
        const { stage, step } = room.host.view.state.ending;
        if (stage !== name) await room.order({ type: 'advance', game: 1, step, skip });
        for (const [who, page] of Object.entries({ host, wall })) {
          await expect(page.locator('main section > h2').first()).toContainText(
            title.source ? title : said(page, title),
          );
          await lookAt(page, `${name} ${who}`);
        }
      }
      await lookAtStage('finishing', 'Finishing touches');
      await lookAtStage('reveal', /\d/);
      await lookAtStage('vote', 'Which is your favourite?', true);
      await lookAtStage('picture', 'Game ');
      await room.order({ type: 'ready', seat: 1, on: true });
      await expect(button(host, 'Start now')).toBeVisible();
      await lookAt(host, 'ready');
      await wall.goto(`${room.url}/album`);
      await expect(button(wall, 'Save as one picture')).toBeVisible();
      await lookAt(wall, 'album');
    });
  }

  test(`a drive of 22`, async ({ party, device }) => {
    const lookAt = looker('drive');
    const title = names === ORDINARY ? TITLE : 'W'.repeat(60);
    const room = await party({
      kind: 'drive',
      people: [null, names[0]],
      games: 2,
      pace: 0,
      timer: 0,
      title,
      rules,
    });
    const family = await room.arrive(names.slice(1, 4));
    await room.arrive(names.slice(4, 14));
    await room.order({ type: 'add-paper', names: names.slice(14) });
    const [desk, phone, shared] = [
      await room.host.open(),
      await room.people[1].open(),
      await family.open(),
    ];
    const wall = await room.enter(await device());
    await expect(nameBox(wall)).toBeVisible();
    await lookAt(wall, 'join');
    await wall.goto(`${room.url}/watch`);
    await expect(wall.getByText(said(wall, 'Find your table'))).toBeVisible();
    const lookAtAll = async (stage, pages) => {
      for (const [name, page] of Object.entries(pages)) await lookAt(page, `${stage} ${name}`);
    };
    await lookAtAll('lobby', { desk, phone, wall });
    if (sort === 'ordinary') {
      await wall.setViewportSize(PROJECTOR);
      const isCut = (all) =>
        all.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent);
      await expect.poll(() => wall.locator('.name, .name > *').evaluateAll(isCut)).toEqual([]);
    }

    await room.order({ type: 'start' });
    await room.rollRounds(3);
    await expect(rollButton(phone)).toBeVisible();
    await lookAtAll('play', { desk, phone, shared, wall });
    await button(desk, 'Stop the hall').click();
    await lookAt(desk, 'call');
    await room.order({ type: 'call', seat: 15, game: 1 });
    await wall.reload();
    await expect(wall.getByText(said(wall, 'Waiting for these'))).toBeVisible();
    await lookAtAll('scoring', { desk, wall });
    await room.order({ type: 'skip-scores', game: 1 });
    await expect(headed(phone, 'Go to table').or(headed(phone, 'Stay at table'))).toBeVisible();
    await lookAtAll('between', { phone, wall });
    await lookAtMenu(desk, lookAt, [[], ['Tables'], ['Game settings']]);

    for (const command of [
      { type: 'start' },
      { type: 'end' },
      { type: 'skip-scores', game: 2 },
      {
        type: 'give-award',
        title: 'The prettiest of all that were drawn with a pencil',
        seats: [1, 2],
      },
      {
        type: 'show-award',
        award: 'own',
        title: 'The prettiest of all that were drawn with a pencil',
      },
    ])
      await room.order(command);
    await expect(wall.getByRole('heading', { name: 'The prettiest' })).toBeVisible();
    await lookAt(wall, 'own award');
    await lookAtMenu(desk, lookAt, [['Your own awards'], ['Your own awards', 'Add an award']]);
    await room.order({ type: 'show-award', award: 'first' });
    await expect(headed(wall, 'Champion')).toBeVisible();
    await lookAt(wall, 'champion');
    await room.order({ type: 'show-award', award: 'all' });
    await expect(phone.getByRole('list', { name: said(phone, 'The top places') })).toBeVisible();
    await lookAtAll('over', { desk, phone, wall });
    for (const path of ['results', 'print']) {
      await wall.goto(`${room.url}/${path}`);
      await expect(heading(wall)).toBeVisible();
      await lookAt(wall, path);
    }
  });

  if (rules !== 'classic') return;

  test(`a drive of families`, async ({ party, device }) => {
    const lookAt = looker('families');
    const room = await party({
      kind: 'drive',
      people: [null, names[0]],
      games: 2,
      teamSeating: 'together',
    });
    const teams = names.map((_, at) => names[at < 6 ? 0 : 1 + Math.floor(at / 3)]);
    const [desk, phone, wall] = [
      await room.host.open(),
      await room.people[1].open(),
      await device(),
    ];
    await wall.goto(`${room.url}/watch`);
    await button(desk, 'Add a list of names').click();
    const rows = names.map((name, at) => `${name}\t${teams[at]}`);
    await dialog(desk)
      .getByRole('textbox')
      .fill(['الاسم\tالفريق', ...rows].join('\n'));
    await expect(dialog(desk).getByRole('radio')).toHaveCount(2);
    await lookAt(desk, 'list');
    await desk.keyboard.press('Escape');
    await room.order({ type: 'add-paper', names: names.slice(1), teams: teams.slice(1, -1) });
    await room.order({ type: 'set-team', seats: [1], team: teams[0] });
    await lookAt(desk, 'desk');
    await lookAt(phone, 'lobby');
    await button(desk, 'Families and teams').click();
    await lookAt(desk, 'teams');
    await dialog(desk)
      .getByRole('button')
      .filter({ hasText: names[3] })
      .filter({ hasText: names[0] })
      .click();
    await lookAt(desk, 'groups');
    await press(desk, 'Change its name or people');
    await lookAt(desk, 'form');

    for (const game of [1, 2]) {
      await room.order({ type: 'start' });
      await room.order({ type: 'call', game, seat: 2 });
      for (let seat = 3; seat <= names.length; seat++)
        await room.order({ type: 'score', game, seat, points: seat < 7 ? 13 : seat % 9 });
      if (game === 2) break;
      await wall.reload();
      await expect(headed(wall, 'Families and teams')).toBeVisible();
      await lookAt(wall, 'between wall');
      await lookAt(phone, 'between phone');
    }
    await room.order({ type: 'show-award', award: 'team' });
    await expect(headed(wall, 'Top family or team')).toBeVisible();
    await lookAt(wall, 'prize');
    await room.order({ type: 'give-award', title: names[1], seats: [3] });
    await room.order({ type: 'show-award', award: 'all' });
    await expect(headed(wall, 'Families and teams')).toBeVisible();
    await lookAt(wall, 'over');
    for (const path of ['results', 'print']) {
      await wall.goto(`${room.url}/${path}`);
      await expect(
        headed(wall, path === 'print' ? 'Top family or team' : 'Families and teams'),
      ).toBeVisible();
      await lookAt(wall, path);
    }
  });

  test(`a drive's helper and totals`, async ({ party, device }) => {
    const lookAt = looker('totals');
    const room = await party({
      kind: 'drive',
      people: [null, names[0]],
      games: 2,
      totalsAtEnd: true,
    });
    await room.order({ type: 'add-paper', names: names.slice(1, 8) });
    const [scorer, code] = [await room.arrive(), randomKey()];
    await room.order({ type: 'offer', code, scorer: true });
    await must(scorer, { type: 'claim', code });
    await room.order({ type: 'start' });
    await room.order({ type: 'call', seat: 2, game: 1 });
    const [desk, phone, wall] = [
      await room.host.open(),
      await room.people[1].open(),
      await device(),
    ];
    await wall.goto(`${room.url}/watch`);
    await expect(wall.getByText(said(wall, 'Winners go up'))).toBeVisible();
    await lookAt(wall, 'between wall');
    await lookAtMenu(desk, lookAt, [['Helpers']]);

    await room.order({ type: 'start' });
    await room.order({ type: 'end' });
    const [, { seat }] = room
      .game()
      .tables.find((table) => playerOf(table, 1))
      .players.toSorted((a, b) => a.seat - b.seat);
    await must(room.people[1], { type: 'score', seat, game: 2, points: 14, total: true });
    await wall.reload();
    await expect(wall.getByText(said(wall, 'Add up your cards'))).toBeVisible();
    for (const [name, page] of Object.entries({ phone, helper: await scorer.open(), wall }))
      await lookAt(page, name);
  });

  test(`a dice table`, async ({ party }) => {
    const lookAt = looker('dice');
    const room = await party({ kind: 'dice', people: names.slice(0, 3) });
    const page = await room.host.open();
    await must(room.people[1], { type: 'throw', seat: 2, n: 0, count: 9 });
    await lookAt(page, 'tray');
    await button(page, 'Players').click();
    await expect(page.locator('[data-glimpse] svg')).toHaveCount(9);
    await lookAt(page, 'players');
  });

  test('a game of dice', async ({ party }) => {
    const lookAt = looker('dice');
    const way = { turns: true, throwsPerTurn: 3, count: 5, pad: 'five-dice' };
    const room = await party({ kind: 'dice', ...way, people: names.slice(0, 5) });
    const page = await room.host.open();
    await button(page, 'Ways to play').click();
    await lookAt(page, 'ways');
    await page.keyboard.press('Escape');
    await room.order({ type: 'throw', seat: 1, n: 0 });
    await room.order({ type: 'throw', seat: 1, n: 1, hold: [0, 1] });
    await room.order({ type: 'write', seat: 2, row: 8, points: 25 });
    await lookAt(page, 'turn');
    await room.order({ type: 'pass', seat: 1, n: 2 });
    await button(page, 'Scores').click();
    await lookAt(page, 'pad');
    await page.locator('[data-empty]').first().click();
    await lookAt(page, 'points');
  });

  test('dice under cups', async ({ party }) => {
    const lookAt = looker('dice');
    const room = await party({ kind: 'dice', cups: true, people: names.slice(0, 5) });
    const page = await room.host.open();
    for (const [index, person] of room.people.entries()) {
      await must(person, { type: 'shake', seat: index + 1, count: 9 - index });
    }
    await lookAt(page, 'cup');
    await button(page, 'Lift the cups').click();
    await expect(button(page, 'Lift the cups')).toBeHidden();
    await lookAt(page, 'lifted');
  });
}

test.describe('with ordinary names', () => walkRooms('ordinary', ORDINARY, [4, 12]));
test.describe('with the longest names', () => walkRooms('longest', LONGEST, [4, 12]));
test.describe('with a snowman', () => walkRooms('snowman', ORDINARY, [4], 'snowman'));
test.describe('with the longest labels', () => walkRooms('own', ORDINARY, [4], WIDEST_OWN));

for (const locale of process.env.BEETLE_TEST_LANGUAGES?.split(',') ?? ['ar', LONGEST_LANGUAGE]) {
  test.describe(`in the language ${locale}`, () => {
    test.use({ locale });
    test('the pages that need no room', async ({ device, home }) => {
      const lookAt = (page, name) => look(page, `page ${locale} ${name}`, { axe: false });
      await lookAtPages(await device(), home, lookAt);
    });
    walkRooms(locale, ORDINARY, [4]);
  });
}
