import { must } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { NO_SCROLL, overflowOf, PROJECTOR } from './support/layout.ts';
import { button, dialog } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { paperDrive } from './support/paper-drive.ts';
import { finished, headed, NAMES, phoneOf, podium, watch } from './support/prizes.ts';

const TIE_BREAK = 'On equal points, whoever won more games comes first.';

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
