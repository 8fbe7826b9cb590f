import { must } from '@beetle/client/testing';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP, PROJECTOR } from './support/layout.ts';
import { button, dialog, offlineBanner } from './support/locators.ts';
import { agree, menu, privateLink } from './support/menu.ts';
import { enterScores, reloadInVain, scoreBox } from './support/paper.ts';
import { expectUsable } from './support/usable.ts';

const SEATS = { Ann: 1, Bob: 2, Cy: 3, Di: 4, Ed: 5, Flo: 6 };

/** Ann's phone is at table 1 with Cy and Di, and Bob's at table 2 with Ed and Flo. Cy has just won. */
async function afterFirstGame(party, settings = {}) {
  const room = await party({ kind: 'drive', games: 2, people: [null, 'Ann', 'Bob'], ...settings });
  await room.order({ type: 'add-paper', names: ['Cy', 'Di', 'Ed', 'Flo'] });
  await room.order({ type: 'reorder', order: [1, 3, 4, 2, 5, 6] });
  await room.order({ type: 'start' });
  await room.order({ type: 'call', seat: SEATS.Cy, game: 1 });
  const [, ann, bob] = room.people;
  const cards = () => Object.values(room.host.view.state.results[0].paper.cards);
  return { room, ann, bob, cards };
}

test('tables type their own scores, and the desk corrects one', { tag: '@main' }, async ({
  party,
  device,
}) => {
  const { room, ann, bob, cards } = await afterFirstGame(party);
  const [phone, desk] = [
    await ann.open(),
    await room.host.open(await device({ viewport: LAPTOP })),
  ];
  await expect(phone.getByRole('textbox')).toHaveCount(2);
  await expect(scoreBox(phone, 'Cy')).not.toBeEditable();
  await scoreBox(phone, 'Di').fill('9');
  await button(phone, 'Send the scores').click();
  await expect(scoreBox(desk, 'Di')).toHaveAccessibleDescription('Typed by Ann');
  await expectUsable(phone);

  await enterScores(desk, { Di: 6 });
  await expect(scoreBox(phone, 'Di')).toHaveValue('6');
  await expect(scoreBox(phone, 'Di')).not.toBeEditable();
  for (const seat of [SEATS.Ed, SEATS.Flo])
    await must(bob, { type: 'score', seat, game: 1, points: seat });
  await expect(phone.getByRole('heading', { name: 'Go to table 2' })).toBeVisible();
  await expect.poll(cards).toEqual([14, 6, 5, 6]);
});

test('a phone whose number pad has no Enter saves each score with a tap', async ({
  party,
  device,
}) => {
  const { bob, cards } = await afterFirstGame(party);
  const phone = await bob.open(await device({ hasTouch: true, isMobile: true }));
  await scoreBox(phone, 'Ed').fill('7');
  await expectUsable(phone);
  await button(phone, 'Save').tap();
  await expect(scoreBox(phone, 'Flo')).toBeFocused();
  await phone.keyboard.type('3');
  await button(phone, 'Save').tap();
  await expect.poll(cards).toEqual([14, null, 7, 3]);
});

test('a phone keeps what is typed through a reload and a restart, and never overwrites the desk', async ({
  party,
  server,
}) => {
  const { room, bob, cards } = await afterFirstGame(party);
  const phone = await bob.open();
  await scoreBox(phone, 'Ed').fill('7');
  await phone.reload();
  await expect(scoreBox(phone, 'Ed')).toHaveValue('7');
  await server.restart(async () => {
    await expect(offlineBanner(phone)).toBeVisible();
    await enterScores(phone, { Ed: 8, Flo: 3 });
    await reloadInVain(phone);
  });
  await room.order({ type: 'score', seat: SEATS.Flo, game: 1, points: 4 });
  await phone.goto(room.url);
  await expect.poll(cards).toEqual([14, null, 8, 4]);
  await expect(dialog(phone).getByRole('listitem')).toHaveText([/Flo/]);
  await phone.keyboard.press('Escape');
  await expect(button(phone, 'Save mine')).toHaveCount(0);
  await button(phone, 'Keep 4').click();
  await expect(scoreBox(phone, 'Flo')).toHaveValue('4');
});

test('a helper’s link gives the score sheet, until it is taken back', async ({ party, device }) => {
  const { room, cards } = await afterFirstGame(party, { games: 1 });
  const [desk, helper] = [await room.host.open(await device({ viewport: LAPTOP })), await device()];
  await menu(desk, 'Helpers', 'Make a helper’s link');
  await helper.goto(await privateLink(desk));
  await agree(helper);
  await enterScores(helper, { Di: 9, Ed: 2, Flo: 3 });
  await expect.poll(cards).toEqual([14, 9, 2, 3]);
  await expect(helper.getByRole('main').getByRole('button')).toHaveCount(0);
  await expect(helper.getByLabel('Wrong call?')).toHaveCount(0);
  await expectUsable(helper);

  await menu(desk, 'Paper scores');
  await expect(scoreBox(dialog(desk), 'Ed')).toHaveAccessibleDescription('Typed by helper 1');
  await room.order({ type: 'show-award', award: 'booby' });
  await room.order({ type: 'score', seat: SEATS.Ed, game: 1, points: null });
  await expect(scoreBox(dialog(desk), 'Ed')).toHaveValue('');
  await helper.reload();
  await expect(helper.getByText('There is nothing more to type')).toBeVisible();
  await menu(desk, 'Helpers', 'Take the sheet back from helper 1');
  await expect(helper.getByText('The organiser has taken the score sheet back')).toBeVisible();
  await expect(scoreBox(helper, 'Ed')).toHaveCount(0);
});

test('with totals at the end, nothing is typed until the last game is over', async ({
  party,
  device,
  server,
}) => {
  const { room, ann } = await afterFirstGame(party, { totalsAtEnd: true });
  const [phone, desk] = [
    await ann.open(),
    await room.host.open(await device({ viewport: LAPTOP })),
  ];
  const wall = await device({ viewport: PROJECTOR });
  await wall.goto(`${room.url}/watch`);
  await expect(phone.getByText('Nobody is ranked until')).toBeVisible();
  await expect(phone.getByRole('textbox')).toHaveCount(0);
  const note = wall.getByText('Nobody is ranked until');
  expect(await note.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await room.order({ type: 'reorder', order: [1, 3, 4, 2, 5, 6] });
  await button(desk, 'Start game 2').click();
  await expect(button(desk, 'Stop the hall')).toBeVisible();
  await room.order({ type: 'call', seat: SEATS.Di, game: 2 });
  await wall.reload();
  await expect(wall.getByText('Add up your cards! Waiting for these tables')).toBeVisible();

  await enterScores(phone, { Cy: 9 });
  await expect(phone.getByText('Type a whole number from 14 to 28')).toBeVisible();
  await enterScores(phone, { Cy: 19, Di: 27 });
  await expect(scoreBox(desk, 'Di')).toHaveValue('27');
  await enterScores(desk, { Ed: 12 });
  await button(desk, 'Go on without 1 score').click();
  await agree(desk);
  await expect(desk.getByRole('list', { name: 'The top places' })).toContainText('DiChampion');
  const href = await desk.getByRole('link', { name: 'Results as CSV' }).getAttribute('href');
  const csv = await (await fetch(server.base + href.slice(href.indexOf('api/')))).text();
  expect(csv).toContain('1,Di,27,1,,14,Card total 27.');
  expect(csv).toContain('Flo,0,0,,,Card total skipped.');
});

test('the desk suggests as many games as fit the evening, and again when the hall slows', async ({
  party,
  device,
}) => {
  const { host } = await party({ kind: 'drive' });
  const desk = await host.open(await device({ viewport: LAPTOP }));
  const games = () => host.view.state.settings.games;
  await desk.getByRole('radio', { name: '30 min' }).check();
  await expect.poll(games).toBeLessThan(9);
  await desk.getByRole('radio', { name: '120 min' }).check();
  await expect.poll(games).toBeGreaterThan(9);
  const atUsualSpeed = games();
  await desk.getByRole('radio', { name: 'Gentle' }).check();
  await button(desk, 'Fit the evening').click();
  await expect.poll(games).toBeLessThan(atUsualSpeed);
  await enterScores(desk, { 'Number of games': 7 });
  await expect.poll(games).toBe(7);
});
