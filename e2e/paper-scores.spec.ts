import { must, until } from '@beetle/client/testing';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP, PROJECTOR } from './support/layout.ts';
import { button, dialog, offlineBanner } from './support/locators.ts';
import { agree, menu } from './support/menu.ts';
import { enterScores, reloadInVain, scoreBox } from './support/paper.ts';
import { expectUsable } from './support/usable.ts';

const SEATS = { Ann: 1, Bob: 2, Cy: 3, Di: 4 };
const STROKES = [{ colour: 0, points: [300, 500, 700, 800] }];
const allIn = (page) => page.getByText('Every score is in');

/** Four on paper, whose first game Ann has just won. */
async function afterFirstGame(party, device, games: number) {
  const room = await party({ kind: 'drive', games });
  await room.order({ type: 'add-paper', names: Object.keys(SEATS) });
  await room.order({ type: 'start' });
  await room.order({ type: 'call', seat: SEATS.Ann, game: 1 });
  const desk = await room.host.open(await device({ viewport: LAPTOP }));
  const score = (name: string, points: number, game = 1) =>
    room.order({ type: 'score', seat: SEATS[name], game, points });
  const cards = () => Object.values(room.host.view.state.results[0].paper.cards);
  return { room, desk, score, cards };
}

test('a wrong call is changed only when confirmed, and its card is asked for until it is in', async ({
  party,
  device,
}) => {
  const { room, desk, score, cards } = await afterFirstGame(party, device, 2);
  for (const name of ['Bob', 'Cy', 'Di']) await score(name, 5);
  await room.order({ type: 'start' });
  const { seq } = room.host.view;
  await menu(desk, 'Paper scores');
  await desk.getByLabel('Wrong call?').press('ArrowDown');
  await desk.keyboard.press('ArrowDown');
  await button(desk, 'Give game 1 to Cy').click();
  await expect(scoreBox(dialog(desk), 'Ann')).toBeFocused();
  await expect.poll(cards).toEqual([null, 5, 14, 5]);
  expect(room.host.view.seq).toBe(seq + 1);

  await desk.keyboard.press('Escape');
  await button(desk, 'Ann, game 1').click();
  await expect(scoreBox(desk, 'Ann')).toBeFocused();
  await expectUsable(desk);
  await room.order({ type: 'call', seat: SEATS.Bob, game: 2 });
  for (const name of ['Ann', 'Cy', 'Di']) await score(name, 3, 2);
  const wall = await device({ viewport: PROJECTOR });
  await wall.goto(`${room.url}/watch`);
  await expect(wall.getByRole('list', { name: 'Waiting for these scores' })).toHaveText(
    'Ann Game 1',
  );
  await expect(button(desk, 'Go on without 1 score')).toBeVisible();
  await expect(allIn(desk)).toHaveCount(0);
  await expect(desk.getByText('Champion')).toHaveCount(0);

  await enterScores(desk.getByRole('group', { name: 'Game 1' }), { Ann: 9 });
  await expect(desk.getByRole('list', { name: 'The top places' })).toContainText('BobChampion');
  await expect(scoreBox(desk, 'Bob')).toBeHidden();
});

test('the winner keeps full marks, an emptied box is owed, and a skipped card is no 0', async ({
  party,
  device,
}) => {
  const { desk, cards } = await afterFirstGame(party, device, 2);
  await enterScores(desk, { Ann: 3 });
  await expect(desk.getByText('The winner has full marks')).toBeVisible();
  await expect(scoreBox(desk, 'Ann')).toHaveValue('14');
  await enterScores(desk, { Bob: 7, Cy: 0 });
  await expect.poll(cards).toEqual([14, 7, 0, null]);
  await enterScores(desk, { Bob: '' });
  await expect.poll(cards).toEqual([14, null, 0, null]);

  await button(desk, 'Go on without 2 scores').click();
  await agree(desk);
  const marked = desk.getByRole('listitem').filter({ has: desk.getByLabel('1 card skipped') });
  await expect(marked).toHaveText([/Bob/, /Di/]);
  await menu(desk, 'Paper scores');
  await expect(scoreBox(dialog(desk), 'Bob')).toHaveValue('');
  await expect(scoreBox(dialog(desk), 'Bob')).toHaveAccessibleDescription('Skipped');
  await expect(scoreBox(dialog(desk), 'Cy')).toHaveValue('0');
  await expect(dialog(desk).getByRole('status')).toHaveText('2 cards skipped');
  await enterScores(dialog(desk), { Bob: 0 });
  await desk.keyboard.press('Escape');
  await expect(marked).toHaveText([/Di/]);
});

test('the form closes when a helper types the drive’s last score', async ({ party, device }) => {
  const { desk, score } = await afterFirstGame(party, device, 1);
  await expect(scoreBox(desk, 'Bob')).toBeFocused();
  for (const name of ['Bob', 'Cy', 'Di']) await score(name, 5);
  await expect(scoreBox(desk, 'Bob')).toBeHidden();
});

test('the box of a card that is no longer owed by anyone goes', async ({ party, device }) => {
  const { room, desk } = await afterFirstGame(party, device, 2);
  const boxes = desk.locator('[data-card]');
  await expect(boxes).toHaveCount(4);
  await room.order({ type: 'remove', seat: SEATS.Di });
  await expect(boxes).toHaveCount(3);
});

test('scores typed with the server down outlast the page, and a half-typed one is not sent', async ({
  party,
  device,
  server,
}) => {
  const { room, desk, score, cards } = await afterFirstGame(party, device, 2);
  await score('Bob', 2);
  await expect(scoreBox(desk, 'Bob')).toHaveValue('2');
  await server.restart(async () => {
    await expect(offlineBanner(desk)).toBeVisible();
    await enterScores(desk, { Bob: 12, Cy: 6 });
    await expect(scoreBox(desk, 'Bob')).toHaveAccessibleDescription(/Kept on this device/);
    await expect(desk.getByText('2 scores typed here are not saved yet')).toBeVisible();
    await desk.keyboard.type('1');
    await reloadInVain(desk);
  });
  await desk.goto(room.url);
  await expect.poll(cards).toEqual([14, 12, 6, null]);
  await expect(scoreBox(desk, 'Di')).toHaveValue('1');
  await expect(scoreBox(desk, 'Di')).toHaveAccessibleDescription('Typed, but not saved.');
  await button(desk, 'Save mine').click();
  await expect.poll(cards).toEqual([14, 12, 6, 1]);
  await desk.reload();
  await expect(allIn(desk)).toBeAttached();
});

test('a kept score replaces no newer one unasked, and one that is refused says why', async ({
  party,
  device,
  server,
}) => {
  const { room, desk, score, cards } = await afterFirstGame(party, device, 2);
  await expect(scoreBox(desk, 'Bob')).toBeVisible();
  await server.restart(async () => {
    await expect(offlineBanner(desk)).toBeVisible();
    await enterScores(desk, { Bob: 1, Cy: 2, Di: 3 });
    await reloadInVain(desk);
  });
  await score('Bob', 8);
  await score('Cy', 9);
  await room.order({ type: 'remove', seat: SEATS.Di });
  await desk.goto(room.url);
  await expect(dialog(desk).getByRole('listitem')).toHaveCount(3);
  await desk.keyboard.press('Escape');
  await expect(desk.getByText('3 scores typed here are not saved yet')).toBeVisible();
  await expect(scoreBox(desk, 'Bob')).toHaveAccessibleDescription(/Someone else has changed/);
  await expect(allIn(desk)).toHaveCount(0);
  expect(cards().slice(0, 3)).toEqual([14, 8, 9]);
  await expectUsable(desk);

  await desk.reload();
  await expect(dialog(desk)).toBeVisible();
  await desk.keyboard.press('Escape');
  const removed = desk.getByRole('group', { name: 'Game 1' });
  await expect(removed.getByRole('textbox')).toHaveValue('3');
  await expect(removed.getByRole('alert')).toHaveText('That player is no longer here.');
  await removed.getByRole('button', { name: 'Rub it out' }).click();
  await button(desk, 'Keep 8').click();
  await button(desk, 'Save mine').click();
  await expect.poll(() => cards().slice(0, 3)).toEqual([14, 8, 2]);
  await expect(allIn(desk)).toBeAttached();
});

test('a score that arrives while another is being typed is not replaced unasked', async ({
  party,
  device,
}) => {
  const { desk, score, cards } = await afterFirstGame(party, device, 2);
  await scoreBox(desk, 'Bob').fill('4');
  await score('Bob', 8);
  await score('Cy', 9);
  await expect(scoreBox(desk, 'Cy')).toHaveValue('9');
  await scoreBox(desk, 'Bob').press('Enter');
  await expect(button(desk, 'Keep 8')).toBeVisible();
  await scoreBox(desk, 'Bob').press('Enter');
  await expect.poll(cards).toEqual([14, 4, 9, null]);
});

test('lowering the number of games does not end the drive', async ({ party, device }) => {
  const { room, desk } = await afterFirstGame(party, device, 3);
  await menu(desk, 'Game settings');
  const games = dialog(desk).getByRole('textbox', { name: 'Number of games' });
  await enterScores(dialog(desk), { 'Number of games': 1 });
  await expect(dialog(desk).getByText('Type a whole number from 2 to 99')).toBeVisible();
  await expect(games).toHaveValue('3');
  await enterScores(dialog(desk), { 'Number of games': 2 });
  await until(room.host, ({ state }) => state.settings.games !== 3);
  expect(room.host.view.state.settings.games).toBe(2);
});

test('Best drawn is named on no phone until the voting has closed', async ({ party }) => {
  const settings = { kind: 'drive', games: 1, pace: 0, timer: 0, drawing: true, headStart: true };
  const room = await party({ ...settings, people: [null, 'Ann', 'Bob', 'Cy'] });
  const [, ann, bob] = room.people;
  await room.order({ type: 'start' });
  await must(ann, { type: 'draw', seat: 1, game: 1, part: 'body', index: 0, strokes: STROKES });
  await room.order({ type: 'end' });
  await must(bob, { type: 'vote', seat: 2, game: 1, for: 1 });
  const [desk, phone] = [await room.host.open(), await bob.open()];
  const prize = phone.getByRole('heading', { name: 'Best drawn', exact: true });
  await expect(desk.getByText('1 of 3 has voted').first()).toBeVisible();
  await expect(phone.getByText('1 of 3 has voted')).toBeVisible();
  await expect(prize).toHaveCount(0);
  await button(desk, 'Close the voting').click();
  await expect(prize).toBeVisible();
  await expect(desk.getByText('has voted')).toHaveCount(0);
  await button(phone, 'Gallery').click();
  await expect(dialog(phone)).toContainText('Voting has closed');
  await expect(button(phone, 'Vote for')).toHaveCount(0);
});
