import { must } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { LONGEST_NAME, NO_SCROLL, overflowOf, PROJECTOR } from './support/layout.ts';
import { button, dialog } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { paperDrive } from './support/paper-drive.ts';

const NAMES = [
  'Ann',
  'Małgorzata Brzęczyszczak',
  'Bartholomew Fotheringay',
  'Priyanka Okonkwo-Hughes',
  'Priyanka Okonkwo-Harris',
  LONGEST_NAME,
  'Gwenllian ap Llywelyn',
  'عبد الرحمن بن عبد العزيز',
  'Alexandra Featherstone',
];
const TIE_BREAK = 'On equal points, whoever won more games comes first.';

const headed = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const podium = (page: Page) => page.getByRole('list', { name: 'The top places' });
const hush = (page: Page) => page.getByText('Eyes on the big screen');

/** Ann has 28 points. Seat 2 has 18 and a win, seat 3 has 18 and none, and six share last place. */
async function finished(party) {
  const room = await paperDrive(party, NAMES, { games: 3 });
  await room.play(1, (seat) => ({ 2: 2, 3: 6 })[seat] ?? 1);
  await room.play(2, (seat) => ({ 1: 0, 3: 6 })[seat] ?? 1);
  await room.play(1, (seat) => ({ 2: 2, 3: 6 })[seat] ?? 1);
  return room;
}

async function phoneOf(room, seat: number, page?: Page) {
  const guest = await room.arrive();
  await must(guest, { type: 'take-name', seat });
  return guest.open(page);
}

async function watch(page: Page, { url }, path = 'watch') {
  await page.goto(`${url}/${path}`);
  return page;
}

/** The names that are cut short, or that spill out of their place. */
const cutNames = (page: Page) =>
  page.locator('main .name').evaluateAll((names) =>
    names.flatMap((name) => {
      // A lone champion's list item has no box of its own.
      const place = ['li', 'section']
        .map((tag) => name.closest(tag))
        .find((each) => each.offsetWidth);
      const [inner, outer] = [name, place].map((each) => each.getBoundingClientRect());
      const cut = [name, ...name.children].some((each) => each.scrollWidth > each.clientWidth + 1);
      const spills = inner.right > outer.right + 1 || inner.height > outer.height + 6;
      return cut || spills ? name.textContent : [];
    }),
  );

test('the desk and the phones follow the host’s projector', async ({ party }) => {
  const room = await finished(party);
  const [desk, phone] = [await room.host.open(), await phoneOf(room, 3)];
  const wall = await watch(await room.host.open(), room);
  await expect(hush(phone)).toBeVisible();
  await button(wall, 'Next award').dblclick({ delay: 100 });
  for (const award of ['Booby prize', 'The winners of games', 'Third place', 'Second place']) {
    for (const page of [desk, phone])
      await expect(page.getByText(`On the projector: ${award}`)).toBeVisible();
    await expect(podium(phone)).toBeHidden();
    await expect(
      headed(wall, award.replace('The winners of games', 'Who shouted “Beetle!”')),
    ).toBeVisible();
    await button(wall, 'Next award').click();
  }
  await expect(headed(wall, 'Champion')).toBeVisible();
  await expect(podium(phone)).toContainText('AnnChampion');
  await wall.reload();
  await button(wall, 'Next award').click();
  await expect(podium(wall)).toBeVisible();
  await expect(button(desk, 'Give the prizes again')).toBeVisible();
});

test('an award of the organiser’s own is a surprise, and then is everywhere', {
  tag: '@main',
}, async ({ party, device }) => {
  const title = '<b>Best</b> hat & {scarf}';
  const room = await finished(party);
  const [desk, phone] = [await room.host.open(), await phoneOf(room, 3)];
  const wall = await watch(await device(), room);
  const results = await watch(await device(), room, 'results');
  await room.order({ type: 'show-award', award: 'third' });

  await button(desk, 'Your own awards').click();
  await button(desk, 'Add an award').click();
  await button(desk, 'Save the award').click();
  await expect(desk.getByText('Give the award a title.')).toBeVisible();
  await desk.getByLabel('Title of the award').fill('Best cap');
  await dialog(desk).getByRole('textbox').last().fill('malgorzata');
  await desk.getByRole('checkbox').check();
  await desk.reload();
  await menu(desk, 'Your own awards', 'Add an award');
  await desk.getByRole('checkbox', { name: 'Ann', exact: true }).check();
  await button(desk, 'Save the award').click();
  await dialog(desk).getByRole('button', { name: 'Best cap' }).click();
  await desk.getByLabel('Title of the award').fill(title);
  await button(desk, 'Save the award').click();
  await expect(dialog(desk).getByRole('button', { name: title })).toContainText(`${NAMES[1]}, Ann`);
  await desk.keyboard.press('Escape');

  await button(phone, 'Show me now').click();
  await expect(podium(phone)).toBeVisible();
  await expect(headed(wall, 'Third place')).toBeVisible();
  for (const page of [phone, wall, results]) await expect(page.getByText(title)).toHaveCount(0);
  const pack = await watch(await room.host.open(), room, 'print');
  await expect(headed(pack, title)).toHaveCount(2);

  await button(desk, `Show next: ${title}`).click();
  for (const page of [wall, phone]) await expect(headed(page, title)).toBeVisible();
  await expect(wall.getByRole('listitem')).toHaveText([NAMES[1], 'Ann']);
  await expect(results.getByRole('definition').last()).toHaveText(`${NAMES[1]}, Ann`);
  await expect(button(desk, 'Show next: Second place')).toBeVisible();

  await menu(desk, 'Your own awards');
  await dialog(desk).getByRole('button', { name: title }).click();
  await button(desk, 'Take this award back').click();
  await button(desk, 'Yes, take it back').click();
  await expect(button(desk, 'Add an award')).toBeVisible();
  await expect(wall.getByText('And the prizes go to…')).toBeVisible();
  for (const page of [phone, results, pack]) await expect(page.getByText(title)).toHaveCount(0);
});

test('changing an award keeps what another host has changed meanwhile', async ({ party }) => {
  const room = await finished(party);
  const give = (seats) => room.order({ type: 'give-award', title: 'Best cap', seats });
  await give([1, 2, 3]);
  const desk = await room.host.open();
  await menu(desk, 'Your own awards', 'Best cap');
  await desk.getByLabel('Title of the award').fill('Best hat');
  await desk.getByRole('checkbox', { name: 'Ann', exact: true }).uncheck();
  await give([1, 2, 7]);
  await expect(desk.getByRole('checkbox', { name: NAMES[6] })).toBeChecked();
  await button(desk, 'Save the award').click();
  await expect
    .poll(() => room.host.view.state.ownAwards)
    .toEqual([{ title: 'Best hat', seats: [2, 7] }]);
});

test('no two lanes or places look alike, and the race counts those on paper', async ({
  party,
  device,
}) => {
  const room = await paperDrive(
    party,
    Array.from({ length: 25 }, (_, at) => `Guest ${at + 1}`),
    { games: 1 },
  );
  // Seats a dozen apart are given one colour.
  for (const seat of [1, 13, 25]) await must(await room.arrive(), { type: 'take-name', seat });
  for (const seat of [1, 13, 25]) await room.order({ type: 'set-paper', seat, paper: false });
  await room.order({ type: 'start' });
  const wall = await watch(await device({ viewport: PROJECTOR }), room);
  const coloursIn = (list) =>
    list
      .locator('svg[data-seat]')
      .evaluateAll(
        (all) =>
          new Set(all.map((each) => getComputedStyle(each).getPropertyValue('--player'))).size,
      );
  await expect(wall.getByText('22 players on paper are in the race too.')).toBeVisible();
  await expect.poll(() => coloursIn(wall.getByRole('main').getByRole('list').first())).toBe(3);

  await room.order({ type: 'call', game: 1, seat: 2 });
  await room.order({ type: 'score', game: 1, seat: 14, points: 9 });
  await room.order({ type: 'score', game: 1, seat: 3, points: 8 });
  await room.order({ type: 'skip-scores', game: 1 });
  await room.order({ type: 'show-award', award: 'all' });
  await wall.reload();
  await expect.poll(() => coloursIn(podium(wall))).toBe(3);
});

test('a guest’s projector keeps in step, and nobody waits for prizes that are not being given', async ({
  party,
  device,
}) => {
  const room = await finished(party);
  const [phone, wall] = [await device(), await device()];
  for (const page of [phone, wall]) await page.clock.install();
  await phoneOf(room, 3, phone);
  await watch(wall, room);
  await room.order({ type: 'show-award', award: 'third' });
  await expect(headed(wall, 'Third place')).toBeVisible();
  await expect(wall.getByRole('main').getByRole('button')).toHaveCount(0);
  await expect(phone.getByText('On the projector: Third place')).toBeVisible();

  for (const page of [phone, wall]) await page.clock.fastForward('03:01');
  await expect(podium(phone)).toBeVisible();
  await button(wall, 'Show them all').click();
  await expect(podium(wall)).toBeVisible();

  await room.order({ type: 'show-award', award: 'second' });
  await expect(headed(wall, 'Second place')).toBeVisible();
  await expect(hush(phone)).toBeVisible();
});

test('names are whole on every slide, and equal points are explained', async ({
  party,
  device,
}) => {
  const room = await finished(party);
  const wall = await watch(await device(), room);
  const slides = {
    booby: 'Gwenllian ap Llywelyn',
    winners: 'Game 3 Ann',
    third: `18 points · 0 games won${TIE_BREAK}`,
    second: `18 points · 1 game won${TIE_BREAK}`,
    first: 'ChampionAnn28 points · 2 games won',
    all: `3rd 18 points 0 games won${TIE_BREAK}`,
  };
  for (const [award, text] of Object.entries(slides)) {
    await room.order({ type: 'show-award', award });
    await expect(wall.getByRole('main')).toContainText(text);
    for (const size of [{ width: 1024, height: 768 }, PROJECTOR]) {
      await wall.setViewportSize(size);
      await expect.poll(() => cutNames(wall)).toEqual([]);
      await expect.poll(() => overflowOf(wall)).toEqual(NO_SCROLL);
    }
  }
  const phone = await phoneOf(room, 3);
  await expect(podium(phone)).toContainText('2nd 18 points 1 game won');
  await expect(phone.getByText(TIE_BREAK)).toBeVisible();

  await watch(wall, room, 'results');
  await expect(wall.getByRole('definition').nth(1)).toHaveText(
    `${NAMES[1]} 18 points · 1 game won`,
  );
  await expect(wall.getByRole('definition').nth(2)).toHaveText(
    `${NAMES[2]} 18 points · 0 games won`,
  );
  await expect(wall.getByText(TIE_BREAK)).toBeVisible();
});

test('a score owed again withdraws every prize, and a skipped one is no real 0', async ({
  party,
  device,
}) => {
  const room = await finished(party);
  const phone = await phoneOf(room, 2);
  const [wall, results, pack] = await Promise.all(
    ['watch', 'results', 'print'].map(async (path) => watch(await device(), room, path)),
  );
  await room.order({ type: 'show-award', award: 'first' });
  const pages = [phone, wall, results, pack];
  const champion = (page: Page) => page.getByText('Champion', { exact: true });
  for (const page of pages) await expect(champion(page)).toBeVisible();

  await room.order({ type: 'correct-call', game: 2, seat: 3 });
  for (const page of pages) await expect(champion(page)).toHaveCount(0);
  for (const page of [phone, results, pack])
    await expect(page.getByText('a paper score is still owed for game 2')).toBeVisible();
  await expect(pack.getByRole('checkbox', { name: 'Certificates' })).toBeDisabled();
  const cells = results.getByRole('row', { name: NAMES[1] }).getByRole('cell');
  await expect(cells.nth(4)).toHaveText('?');

  await room.order({ type: 'skip-scores', game: 2 });
  for (const page of pages) await expect(champion(page)).toBeVisible();
  await expect(cells.nth(4)).toHaveAccessibleName(/skipped/i);
  await expect(results.getByText('× marks a skipped card')).toBeVisible();
  await expect(phone.getByRole('definition')).toHaveText(['2', /skipped/i, '2']);
});

test('the best drawn is printed, and has a certificate once voting has closed', async ({
  party,
  device,
}) => {
  const room = await party({
    kind: 'drive',
    games: 1,
    pace: 0,
    drawing: true,
    people: ['Ann', 'Bo'],
  });
  await room.order({ type: 'start' });
  await room.playToEnd();
  const { seat } = room.game().winner;
  const strokes = [{ colour: 0, points: [10, 10, 200, 200] }];
  await must(room.people[seat - 1], {
    type: 'draw',
    seat,
    game: 1,
    part: 'body',
    index: 0,
    strokes,
  });
  const [results, pack] = await Promise.all(
    ['results', 'print'].map(async (path) => watch(await device(), room, path)),
  );
  await expect(results.getByText('Champion')).toBeVisible();
  await must(room.people[2 - seat], { type: 'vote', seat: 3 - seat, game: 1, for: seat });
  const prize = results.locator('dt:text("Best drawn") + dd');
  await expect(prize).toHaveText(`${['Ann', 'Bo'][seat - 1]} With 1 vote · Voting is still open`);
  await expect(pack.getByText('Best drawn gets its certificate')).toBeVisible();
  await expect(headed(pack, 'Best drawn')).toHaveCount(0);
  await room.order({ type: 'show-award', award: 'drawn' });
  await expect(prize).toHaveText(/With 1 vote$/);
  await expect(headed(pack, 'Best drawn')).toBeVisible();
});

test('a small projector has room for the dice check, and for three prizes side by side', async ({
  party,
  device,
}) => {
  const people = ['Ann', 'Bo'];
  const room = await party({
    kind: 'drive',
    games: 3,
    pace: 0,
    drawing: true,
    headStart: true,
    people,
  });
  await room.order({ type: 'add-paper', names: ['Cy'] });
  for (const game of [1, 2, 3]) {
    await room.order({ type: 'start' });
    await room.rollRounds(1);
    await room.order({ type: 'call', game, seat: 3 });
  }
  const strokes = [{ colour: 0, points: [10, 10, 200, 200] }];
  await room.order({ type: 'draw', seat: 1, game: 3, part: 'body', index: 0, strokes });
  await must(room.people[1], { type: 'vote', seat: 2, game: 3, for: 1 });
  await room.order({ type: 'show-award', award: 'all' });
  const wall = await watch(await device({ viewport: { width: 1024, height: 768 } }), room);
  const spillOf = (inner, outer: string) =>
    inner.evaluate((element, selector) => {
      const [own, frame] = [element, element.closest(selector)].map((it) =>
        it.getBoundingClientRect(),
      );
      return Math.max(
        0,
        Math.floor(own.right - frame.right),
        Math.floor(own.height - frame.height),
      );
    }, outer);
  await expect(headed(wall, 'Best drawn')).toBeVisible();
  await expect(headed(wall, 'Booby prize')).toBeVisible();
  expect(await spillOf(button(wall, 'Dice checked, on phones only'), 'main > *')).toBe(0);
  expect(await spillOf(button(wall, '1/2'), 'section')).toBe(0);
});

test('a drive on paper tells of no wait between rolls, and replays only games that had some', async ({
  party,
  device,
}) => {
  const room = await paperDrive(party, ['Ann', 'Bo'], { games: 3 });
  await room.play(1, () => 3);
  const [desk, results] = [await room.host.open(), await watch(await device(), room, 'results')];
  await expect(desk.getByText('3 games', { exact: true })).toBeVisible();
  await expect(desk.getByText('between rolls')).toHaveCount(0);
  await expect(results.getByRole('table')).toBeVisible();
  await expect(results.getByRole('navigation', { name: 'Replays' })).toHaveCount(0);
  await menu(desk);
  await expect(dialog(desk).getByText('Results to print')).toBeVisible();
  await expect(dialog(desk).getByText('Replays')).toHaveCount(0);

  await room.arrive(['Cy']);
  await expect(desk.getByText('4 seconds between rolls')).toBeAttached();
  await room.order({ type: 'start' });
  await room.order({ type: 'end' });
  await expect(results.getByRole('navigation').getByRole('link')).toHaveText(['Game 2']);
  await expect(dialog(desk).getByText('Replays')).toBeVisible();
});

test.describe('once the host has gone', () => {
  test.use({ flags: ['--no-rate-limit', '--take-over-after=1'] });

  test('a phone does not wait for the prizes', async ({ party, device }) => {
    const room = await finished(party);
    const phone = await phoneOf(room, 3);
    await watch(await device(), room);
    await expect(hush(phone)).toBeVisible();
    room.host.close();
    await expect(podium(phone)).toBeVisible();
  });
});
