import { must, playOut } from '@beetle/client/testing';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { button, heading, rollButton } from './support/locators.ts';
import { menu, openReplay } from './support/menu.ts';
import { examine } from './support/picture.ts';

const DRIVE = { kind: 'drive', rules: 'quick', pace: 0, timer: 0 };

const link = (page, name) => page.getByRole('link', { name });
const watchers = (room) => () => room.host.view.presence?.watching;

/** Ann hosts from a socket and Bob has a page. Their first game is over. */
async function betweenGames(party, settings = {}) {
  const room = await party({ people: ['Ann', 'Bob'], ...settings });
  for (const type of ['start', 'end']) await room.order({ type });
  return { room, bob: await room.people[1].open() };
}

async function inNewTab(page, name) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), link(page, name).click()]);
  await expect(heading(tab).first()).toBeVisible();
  return tab;
}

async function expectRecalled(room, page) {
  await expect(page).not.toHaveURL(room.url);
  await room.order({ type: 'start' });
  await expect(page).toHaveURL(room.url);
  await expect(rollButton(page)).toBeVisible();
  await room.order({ type: 'end' });
}

test('a player who wanders off between games is brought back for the next', async ({ party }) => {
  const { room, bob } = await betweenGames(party);
  await openReplay(bob);
  await expectRecalled(room, bob);

  await menu(bob, 'Invite');
  await link(bob, 'Watch').click();
  await expectRecalled(room, bob);

  await link(bob, 'Beetle Drive').click();
  await expect(link(bob, room.code)).toBeVisible();
  await expectRecalled(room, bob);

  await link(bob, 'Beetle Drive').click();
  await link(bob, 'Just throw dice').click();
  await expectRecalled(room, bob);
});

test('so is a tab that a drive’s menu opened, once it is looked at', async ({ party }) => {
  const { room, bob } = await betweenGames(party, DRIVE);
  for (const name of ['Results to print', 'Blank score cards']) {
    await menu(bob);
    const tab = await inNewTab(bob, name);
    await expect.poll(watchers(room)).toBe(1);
    await expectRecalled(room, tab);
    await tab.close();
    await expect.poll(watchers(room)).toBe(0);
  }

  await menu(bob);
  const tab = await inNewTab(bob, 'Results to print');
  const hide = (hidden) =>
    tab.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await hide(true);
  await room.order({ type: 'start' });
  await room.order({ type: 'configure', games: 12 });
  await expect(tab.getByText('Changed: 12 games')).toBeVisible();
  await expect(tab).toHaveURL(`${room.url}/results`);
  await hide(false);
  await expect(tab).toHaveURL(room.url);
});

test('a game that began while the replay was closed is gone back to, but only once', async ({
  party,
  home,
}) => {
  const { room, bob } = await betweenGames(party);
  await bob.goto(`${home}healthz`);
  await room.order({ type: 'start' });
  await bob.goto(`${room.url}/replay/1`);
  await expect(rollButton(bob)).toBeVisible();

  await bob.goBack();
  await expect.poll(watchers(room)).toBe(1);
  await button(bob, 'Step forward').click();
  await expect(heading(bob)).toHaveText('Replay of game 1');
});

test('a projector’s tab stays, though its device has a seat', async ({ party }) => {
  const { room, bob } = await betweenGames(party);
  const wall = await bob.context().newPage();
  await wall.goto(`${room.url}/watch`);
  await expect(heading(wall)).toHaveText('The game ended with no winner');
  await room.order({ type: 'start' });
  await expect(heading(wall)).toHaveText('Bob’s turn');
  await room.step();
  await expect(heading(wall)).toHaveText('Ann’s turn');
  await expect(wall).toHaveURL(`${room.url}/watch`);
});

test('every finished beetle can be saved after the next game has begun', async ({ party }) => {
  const room = await party({ seed: 0, everyoneFinishes: true });
  await room.seatWithHost(['Ann', 'Bob']);
  await room.order({ type: 'start' });
  await playOut(room.host);
  const guest = await room.arrive(['Cy']);
  await must(guest, { type: 'start' });
  const page = await room.host.open();
  await menu(page, 'Replays');
  const tab = await inNewTab(page, 'Game 1');
  for (const name of ['Ann', 'Bob']) {
    const file = await download(tab.getByRole('group', { name }).getByRole('button'));
    expect(file.name).toBe(`beetle-${name}.png`);
    expect(await examine(tab, file.bytes)).toEqual({ width: 1080, height: 1350 });
  }
  await expect(button(tab, 'Save picture')).toHaveCount(2);
});

test('a drive’s winning beetle can be saved during a later game', async ({ party, device }) => {
  const room = await party(DRIVE);
  await room.seatWithHost(['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus']);
  await room.order({ type: 'start' });
  const { players } = room.game().tables[1];
  for (let n = 0; !room.game().winner; n++) {
    await Promise.all(
      players.map(({ seat }) => room.host.send({ type: 'roll', seat, game: 1, n })),
    );
  }
  const winner = room.host.view.state.seats.find(({ id }) => id === room.game().winner.seat);
  await room.order({ type: 'start' });
  const page = await device();
  await page.goto(`${room.url}/replay/1`);
  await page.getByRole('combobox', { name: 'Table' }).selectOption('0');
  expect((await download(button(page, 'Save picture'))).name).toBe(`beetle-${winner.name}.png`);
});
