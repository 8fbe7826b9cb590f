// Whole evenings in which everything goes wrong, on real pages. The totals that they must end with
// are added up here from the transcript's rolls and wins, and from knowing who was who.
import { setTimeout } from 'node:timers/promises';
import { httpRooms } from '@beetle/client';
import { must, rollIn, until } from '@beetle/client/testing';
import { tableIndexOf, tablesIn } from '@beetle/engine';
import { houseRules } from '@beetle/engine/testing';
import type { Page } from '@playwright/test';
import { join } from './support/actions.ts';
import { jumpPageClock } from './support/clock.ts';
import { PROJECTOR } from './support/layout.ts';
import { button, dialog, menuButton, offlineBanner } from './support/locators.ts';
import { agree, expectFairDice, menu, press } from './support/menu.ts';
import { expect, test } from './support/troubles.ts';

/** Long enough a game for everything to go wrong in. */
const rules = houseRules('eye 1', 'antenna 1', 'leg 2', 'tail 1', 'head 1', 'body 1');

const MINUTE_MS = 60_000;
const LONG = { timeout: 2 * MINUTE_MS };

async function sitDown(page: Page, url: string, [first, ...others]: string[]) {
  await page.goto(url);
  await join(page, first);
  for (const name of others) {
    await button(page, 'Add another player').click();
    await join(page, name);
  }
  return page;
}

/** Has a page press each of its Roll buttons whenever it can, up to `times` in all. */
async function keepRolling(page: Page, times = 9999) {
  await page.evaluate((count) => {
    let left = count;
    clearInterval(window.rolling);
    window.rolling = setInterval(() => {
      for (const roll of document.querySelectorAll('[data-focus=roll] button:enabled')) {
        if (left-- > 0) roll.click();
      }
    }, 100);
  }, times);
}

/** Has a socket make each of its rolls as soon as the pace allows, until the last game is over. */
async function rollAllEvening(socket, games: number) {
  for (;;) {
    const view = await until(socket, (now) => ended(games)(now.state) || rollIn(now));
    if (!rollIn(view)) return;
    const { ok } = await socket.send(rollIn(view));
    if (!ok) await setTimeout(100);
  }
}

const stateWhen = async (socket, check) => (await until(socket, ({ state }) => check(state))).state;
const ended = (game: number) => (state) => state.phase === 'finished' && state.game.number === game;
const idOf = (state, name: string) => state.seats.find((seat) => seat.name === name).id;
const rollsIn = (state) => tablesIn(state).flatMap(({ players }) => players.map((p) => p.rolls));

/** Each game's points by name, and its winner less any "(2)". Ask before a hand-back takes a name away. */
async function gamesPlayed(base: string, code: string) {
  const { commits } = (await httpRooms(base).transcript(code)).value;
  const [names, games] = [new Map(), []];
  for (const event of commits.flatMap(({ events }) => events)) {
    if (event.type === 'joined') names.set(event.seat, event.name);
    if (event.type === 'started') {
      games.push({ points: new Map(event.order.map((seat) => [names.get(seat), 0])) });
    }
    const [game, name] = [games.at(-1), names.get(event.seat)];
    if (event.type === 'rolled' && event.part) game.points.set(name, game.points.get(name) + 1);
    if (event.type === 'won')
      Object.assign(game, { wonAs: name, winner: name.replace(' (2)', '') });
  }
  return games;
}

async function removeAndUndo(host: Page, name: string) {
  await menu(host, 'Players', name, 'Remove');
  await agree(host);
  await press(host, 'Undo', `Bring back ${name}`);
  await expect(dialog(host).getByRole('button', { name: new RegExp(`^${name}`) })).toBeVisible();
}

async function handBack(host: Page, name: string) {
  await menu(host, 'Players', `${name} (Away|Has left)`, 'Hand the seat back', `${name} \\(2\\)`);
  await agree(host);
  await expect(dialog(host)).toBeHidden();
}

const expectAllFair = (pages: Page[]) => Promise.all(pages.map((page) => expectFairDice(page)));

test('a family’s evening ends with one tally on every screen', async ({
  party,
  device,
  server,
  newProxy,
}) => {
  const { host, url, code } = await party({ rules, pace: 100 });
  const [slow, patchy] = [await newProxy(), await newProxy()];
  slow.swallowUpgrades();
  const ann = await host.open();
  const [, tablet, gran, oldPhone] = await Promise.all([
    join(ann, 'Ann'),
    sitDown(await device(), slow.via(url), ['Bob', 'Cy']),
    sitDown(await device(), patchy.via(url), ['Gran']),
    sitDown(await device(), url, ['Di']),
  ]);
  await button(ann, 'Start').click();
  await Promise.all([ann, gran, oldPhone].map((page) => keepRolling(page)));
  await keepRolling(tablet, 6);
  await stateWhen(host, (state) => rollsIn(state).some((rolls) => rolls >= 3));
  await removeAndUndo(ann, 'Cy');
  await ann.keyboard.press('Escape');
  patchy.halfOpen();
  server.jumpClock(-5 * MINUTE_MS);
  await jumpPageClock(oldPhone, -5 * MINUTE_MS);
  await keepRolling(tablet);
  await stateWhen(host, ended(1));

  await oldPhone.close();
  const newPhone = await sitDown(await device(), url, ['Di']);
  await menu(ann, 'Players', 'Di Away', 'Mark as left');
  await agree(ann);
  await ann.keyboard.press('Escape');
  for (const page of [gran, ann]) await button(page, 'Play again').click();
  await button(ann, 'Start now').click();
  await keepRolling(newPhone, 3);
  await stateWhen(host, (state) => state.game.number === 2 && Math.min(...rollsIn(state)) >= 3);
  await server.restart();
  await tablet.reload();
  await expect(menuButton(tablet)).toBeVisible(LONG);
  await Promise.all([tablet, newPhone].map((page) => keepRolling(page)));
  await stateWhen(host, ended(2));
  await expect(offlineBanner(ann)).toBeHidden();
  const winners = (await gamesPlayed(server.base, code)).map(({ winner }) => winner);
  await handBack(ann, 'Di');

  const tally = [...new Set(winners)].map(
    (name) => `${name} ${winners.filter((w) => w === name).length}`,
  );
  const watcher = await device();
  await watcher.goto(`${url}/watch`);
  const pages = [ann, tablet, gran, newPhone, watcher];
  for (const page of pages) {
    await expect(page.getByText(`${winners[1]} wins`)).toBeVisible();
    const rows = page.getByRole('list', { name: 'Games won' }).getByRole('listitem');
    await expect.poll(async () => (await rows.allTextContents()).sort()).toEqual(tally.sort());
  }
  await expectAllFair(pages);
});

const HALL = [
  ['Ada', 'Ben', 'Cat', 'Dev'],
  ['Eve', 'Fin', 'Gil', 'Hal'],
  ['Ida', 'Jay', 'Kim'],
  ['Lou', 'Max', 'Ned'],
  ['Oli', 'Pam', 'Raj'],
  ['Sue', 'Tom'],
  ['Una'],
  ['Viv'],
  ['Wes'],
];

test('a drive of 22 ends with the right totals on every screen', async ({
  party,
  device,
  server,
  newProxy,
}) => {
  const settings = { kind: 'drive', rules, games: 2, pace: 700, timer: 3000 };
  const { host, url, code, arrive } = await party(settings);
  const [slow, patchy] = [await newProxy(), await newProxy()];
  slow.swallowUpgrades(1);
  const links = [slow.via(url), patchy.via(url)];
  const desk = await host.open();
  const onPage = async (names, index) => sitDown(await device(), links[index] ?? url, names);
  const phones = await Promise.all(HALL.slice(0, 2).map(onPage));
  // Nothing goes wrong with these devices, so sockets play for them, and their pages open at the end.
  const steady = await Promise.all(HALL.slice(2, 6).map((names) => arrive(names)));
  for (const socket of steady) {
    await must(socket, { type: 'keep-together', seats: socket.view.you.seats, on: true });
  }
  const [una, viv, wes] = await Promise.all(HALL.slice(6).map((names) => onPage(names)));
  const rolling = Promise.all(steady.map((socket) => rollAllEvening(socket, 2)));
  await menu(desk, 'Players', 'Viv', 'Keep with someone', 'Wes');
  await expect(dialog(desk)).toContainText('Stays with Wes');
  await desk.keyboard.press('Escape');

  async function startGame(game: number) {
    await button(desk, 'Start').click();
    const state = await stateWhen(host, (now) => now.game?.number === game);
    for (const names of [...HALL, ['Viv', 'Wes']]) {
      const tables = names.map((name) => tableIndexOf(state.game, idOf(state, name)));
      expect(new Set(tables).size, names.join()).toBe(1);
    }
  }

  /** The game must not end while the organiser is in the menu, however slow the machine. */
  const pause = (paused: boolean) => must(host, { type: 'pause', paused });

  // Una's phone goes flat, and Wes never looks at his.
  await startGame(1);
  await pause(true);
  await Promise.all([...phones, viv].map((page) => keepRolling(page)));
  await una.close();
  await removeAndUndo(desk, 'Kim');
  await desk.keyboard.press('Escape');
  await pause(false);
  patchy.halfOpen();
  server.jumpClock(-5 * MINUTE_MS);
  await jumpPageClock(viv, 90 * MINUTE_MS);
  await stateWhen(host, ended(1));

  const borrowed = await sitDown(await device(), url, ['Una']);
  await startGame(2);
  await pause(true);
  await keepRolling(borrowed);
  await menu(desk, 'Players', 'Tom', 'Mark as left');
  await agree(desk);
  await stateWhen(host, ({ left }) => left.length > 0);
  await arrive(['Zed']);
  await pause(false);
  await server.restart();
  await stateWhen(host, ended(2));
  await expect(offlineBanner(desk)).toHaveCount(0);
  const games = await gamesPlayed(server.base, code);
  await handBack(desk, 'Una');

  const rows = HALL.flat().map((name) => {
    // The second seat's score replaces the first's, unless the first was rolled to a win meanwhile.
    const scores = games.map(({ points, wonAs }) =>
      wonAs === name ? points.get(name) : (points.get(`${name} (2)`) ?? points.get(name)),
    );
    const wins = games.filter(({ winner }) => winner === name).length;
    return [name, scores[0] + scores[1], wins, ...scores];
  });
  const csv = await (await fetch(`${server.base}api/rooms/${code}/results.csv`)).text();
  const lines = csv.trim().split('\r\n').slice(1);
  expect(lines.map((line) => line.replace(/^\d+,/, '')).sort()).toEqual(rows.map(String));

  await rolling;
  const opened = await Promise.all(steady.map((socket) => socket.open()));
  const pages = [...phones, ...opened, borrowed, viv, wes];
  for (const [index, page] of pages.entries()) {
    await expect(page.getByText(`${games[1].winner} wins`)).toBeVisible();
    for (const [name, , , ...scores] of rows.filter(([who]) => HALL[index].includes(who))) {
      const card = page.getByRole('region', { name: `Score card of ${name}` });
      await expect(card.getByRole('definition')).toHaveText(scores.map(String));
    }
  }
  await expectAllFair([...pages, desk]);
  const projector = await device({ viewport: PROJECTOR });
  await projector.goto(`${url}/watch`);
  await must(host, { type: 'show-award', award: 'all' });
  const most = Math.max(...rows.map(([, total]) => total));
  await expect(projector.getByText(`${most} points`).first()).toBeVisible();
});
