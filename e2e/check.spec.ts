import { httpRooms } from '@beetle/client';
import { must } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP, NO_SCROLL, overflowOf } from './support/layout.ts';
import { button, dialog, nameBox } from './support/locators.ts';
import { expectFairDice, menu } from './support/menu.ts';
import { expectPlainButtons } from './support/usable.ts';

const FAIR = { rules: 'quick' };
const TRANSCRIPT = /\/transcript/;

const badge = (page: Page) => button(page, 'Dice checked');
const alarm = (page: Page) => page.getByRole('alert').filter({ hasText: 'failed the check' });
const eventsOf = (log, type: string) =>
  log.commits.flatMap(({ events }) => events).filter((event) => event.type === type);

async function report(page: Page, name = 'Dice checked') {
  await button(page, name).click();
  await expect(dialog(page).getByText('beetle verify')).toBeVisible();
  return dialog(page).last();
}

async function reportInMenu(page: Page, name?: string) {
  await menu(page);
  return report(page, name);
}

/** Ann, on the page, and Bob make six rolls, and then the host ends the game. */
async function abandon(room, page?: Page) {
  await (page ? room.enter(page, 'Ann') : room.arrive(['Ann']));
  await room.arrive(['Bob']);
  await room.order({ type: 'start' });
  for (let turn = 0; turn < 6; turn++) await room.step();
  await room.order({ type: 'end' });
}

/** Lets `forge` change, or replace, each transcript on its way from the real server. */
async function forgeLogs(page: Page, base: string, forge) {
  await page.context().unroute(TRANSCRIPT);
  await page.context().route(TRANSCRIPT, async (route) => {
    const { pathname, search } = new URL(route.request().url());
    const log = await (await fetch(new URL(pathname + search, base))).json();
    await route.fulfill({ json: forge(log) ?? log });
  });
}

test('each device checks a game, and claims what it can vouch for', { tag: '@main' }, async ({
  party,
  device,
}) => {
  const room = await party(FAIR);
  const [ann, wall] = await Promise.all([device(), device()]);
  await room.enter(ann, 'Ann');
  await wall.goto(`${room.url}/watch`);
  await expect(wall.getByText('Ann')).toBeVisible();
  await room.arrive(['Bob']);
  await room.order({ type: 'start' });
  await ann.reload();
  await room.playToEnd();

  await expect(button(ann, 'Play again')).toBeVisible();
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  expect(await overflowOf(ann)).toEqual(NO_SCROLL);
  await expectFairDice(ann);
  await expect(badge(ann).or(ann.getByRole('link', { name: 'Replay' }))).toHaveCount(0);
  await menu(ann);
  const replay = ann.getByRole('link', { name: 'Replay' });
  await expect(replay).toHaveAttribute('href', `${room.url}/replay/1`);
  const panel = await report(ann);
  await expect(panel).toContainText('added a random number of its own');
  await expect(panel.getByRole('figure')).toHaveCount(2);

  const log = JSON.parse((await download(panel.getByRole('link', { name: 'Download' }))).text);
  await expect(panel).toContainText(`worked out ${eventsOf(log, 'rolled').length} rolls`);
  await panel.getByText('Technical details').click();
  await expect(panel.getByRole('definition')).toHaveText([
    eventsOf(log, 'created')[0].commitment,
    eventsOf(log, 'ended')[0].secret,
    eventsOf(log, 'joined')[0].nonce,
  ]);
  await expectPlainButtons(ann);
  await expectAccessible(ann);

  await expect(await reportInMenu(wall)).toContainText('no record of adding a random number');
  await expect(await reportInMenu(await room.enter(await device()))).toContainText('arrived after');
});

test('pages whose joins share a commit all pass', async ({ party, device, server }) => {
  const room = await party(FAIR);
  const pages = await Promise.all([1, 2, 3, 4].map(async () => room.enter(await device())));
  for (const [index, page] of pages.entries()) await nameBox(page).fill(`Child ${index}`);
  // A server that is held up finds all the joins waiting.
  process.kill(server.pid(), 'SIGSTOP');
  await Promise.all(pages.map((page) => button(page, 'Join').click()));
  process.kill(server.pid(), 'SIGCONT');
  for (const page of pages) await expect(nameBox(page)).toBeHidden();
  await room.order({ type: 'start' });
  await room.order({ type: 'end' });
  for (const page of pages)
    await expect(await reportInMenu(page)).toContainText('a random number of its');
  const { value: log } = await httpRooms(server.base).transcript(room.code);
  expect(log.commits.some(({ ids }) => ids.length > 1)).toBe(true);
});

test('a seeded game is called predictable', async ({ party, device }) => {
  const page = await device();
  await abandon(await party({ seed: 42 }), page);
  const panel = await reportInMenu(page, 'Practice dice: predictable, checked against seed 42');
  await expect(panel).toContainText('anyone who knows it');
  await expect(panel).not.toContainText('envelope');
});

test('a drive’s projector checks each game from the new commits, and a phone from none', async ({
  party,
  device,
}) => {
  const room = await party({ ...FAIR, kind: 'drive', games: 2, pace: 0, timer: 0 });
  const [ann, wall] = await Promise.all([device(), device()]);
  const [askedByPhone, asked] = [ann, wall].map((page) => {
    const afters = [];
    page.context().on('request', (request) => {
      const url = new URL(request.url());
      if (TRANSCRIPT.test(url.pathname)) afters.push(Number(url.searchParams.get('after')));
    });
    return afters;
  });
  await room.enter(ann, 'Ann');
  await wall.goto(`${room.url}/watch`);
  for (const name of ['Bob', 'Cy', 'Di', 'Ed']) await room.arrive([name]);
  const ends: number[] = [];
  for (const game of [1, 2]) {
    await room.order({ type: 'start' });
    const { turn: seat } = room
      .game()
      .tables.find(({ players }) => players.some((player) => player.seat === 1));
    await room.order({ type: 'roll-for', seat, game, n: 0 });
    await room.order({ type: 'end' });
    ends.push(room.host.view.seq);
    if (game === 2) await room.order({ type: 'show-award', award: 'all' });
    await menu(ann);
    for (const page of [ann, wall]) {
      const replay = page.getByRole('link', { name: 'Replay' });
      await expect(replay).toHaveAttribute('href', `${room.url}/replay/${game}`);
    }
    await expect(button(ann, 'Dice checked')).toBeVisible();
    await expect(badge(wall)).toBeVisible();
  }
  expect(asked).toEqual([0, ends[0]]);
  expect(askedByPhone).toEqual([]);
  await expect(await report(ann)).toContainText('worked out 1 roll ');
});

test('a dice table is checked for everyone when a player asks', async ({ party, device }) => {
  const room = await party({ kind: 'dice' });
  const [ann, wall] = await Promise.all([device(), device({ viewport: LAPTOP })]);
  await room.enter(ann, 'Ann');
  const bob = await room.arrive(['Bob']);
  await wall.goto(`${room.url}/watch`);
  await button(ann, 'Check').click();
  await expect(button(ann, 'Check these dice')).toBeDisabled();
  for (const n of [0, 1]) {
    await must(bob, { type: 'throw', seat: 2, n });
    await expect(wall.getByText('not checked yet')).toBeVisible();
    await button(ann, 'Check these dice').click();
    for (const page of [ann, wall])
      await expect(page.getByText('Every throw so far')).toBeVisible();
  }
  await expect(button(wall, 'Check these dice')).toHaveCount(0);
  expect(await overflowOf(ann)).toEqual(NO_SCROLL);
  await expectAccessible(ann);
  await expect(await report(wall)).toContainText('worked out 2 throws ');
});

test('a forged log is reported, also after a reload', async ({ party, device, server }) => {
  const [room, other] = [await party(FAIR), await party(FAIR)];
  const page = await device();
  await Promise.all([abandon(room, page), abandon(other)]);
  await expectFairDice(page);
  const foreign = await httpRooms(server.base).transcript(other.code);
  const third = (log) => log.commits.findIndex(({ events }) => events[0].type === 'rolled') + 2;
  const change = (type: string, index: number, edit) => (log) => {
    const event = eventsOf(log, type)[index];
    Object.assign(event, edit(event));
  };
  const forgeries = [
    [/different secret/, change('ended', 0, () => ({ secret: '0'.repeat(64) }))],
    [/lacks the random number/, change('joined', 0, () => ({ nonce: 'chosen' }))],
    [/breaks the rules/, change('started', 0, ({ order }) => ({ order: order.toReversed() }))],
    [/Roll 3 of game 1, by Bob, is wrong/, (log) => void log.commits.splice(third(log), 1)],
    [/lacks the random number/, () => foreign.value],
    [/cannot be read/, () => ({ format: 1, commits: [null] })],
    [
      /Roll 3 of game 1, by Ann, is wrong\. It shows \d but should be \d/,
      change('rolled', 2, ({ face }) => ({ face: (face % 6) + 1 })),
    ],
  ] as const;
  for (const [complaint, forge] of forgeries) {
    await forgeLogs(page, server.base, forge);
    await page.reload();
    await expect(alarm(page)).toHaveText(complaint);
    await expect(badge(page)).toHaveCount(0);
  }
  await expectPlainButtons(page);
  await expectAccessible(page);
  await expect(await report(page, 'What this means')).toContainText('do not trust this result');
});

test('a spectator who was shown another face reports it', async ({ party, device }) => {
  const [room, page] = [await party(FAIR), await device()];
  await page.routeWebSocket(/socket\.io/, (browser) => {
    const bump = (_: string, face: string) => `"face":${(Number(face) % 6) + 1}`;
    browser.connectToServer().onMessage((message) => {
      browser.send(String(message).replace(/"face":(\d)/, bump));
    });
  });
  await room.enter(page);
  await expect(nameBox(page)).toBeVisible();
  await abandon(room);
  await expect(alarm(page)).toContainText('differs from what this device was shown');
});

test('a page whose checker has gone, as in an upgrade, reloads and checks', async ({
  party,
  device,
}) => {
  const [room, page] = [await party(FAIR), await device()];
  await page
    .context()
    .route('**/worker-*.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  let loads = 0;
  const reloaded = page.waitForEvent('load', () => ++loads === 2);
  await abandon(room, page);
  await reloaded;
  await expectFairDice(page);
});

test('a failed download or damaged storage accuses nobody', async ({ party, device }) => {
  const [room, page] = [await party(FAIR), await device()];
  await page.context().route(TRANSCRIPT, (route) => route.abort());
  await abandon(room, page);
  await menu(page);
  await expect(page.getByText('Could not check')).toBeVisible();
  await expect(badge(page).or(alarm(page))).toHaveCount(0);
  await page.context().unroute(TRANSCRIPT);
  await button(page, 'Try again').click();
  await expect(await report(page)).toContainText('added a random number of its own');

  await page.evaluate((key) => {
    localStorage.setItem(key, localStorage.getItem(key).replace('"nonce":"', '"nonce":"x'));
  }, `beetle:witness:${room.code}`);
  await page.reload();
  await expect(await reportInMenu(page)).toContainText('has forgotten what it saw');
});
