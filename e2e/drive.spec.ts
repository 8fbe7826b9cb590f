import { must, playOut, rollIn, until } from '@beetle/client/testing';
import { join } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { NO_SCROLL, overflowOf } from './support/layout.ts';
import { announced, button, rollButton } from './support/locators.ts';
import { expectUsable } from './support/usable.ts';

const DRIVE = { kind: 'drive', rules: 'quick', pace: 0, timer: 0 };

const bugs = (count: number) => Array.from({ length: count }, (_, index) => `Bug ${index + 1}`);
const tableOf = ({ plan }, seat: number) => plan.findIndex((table) => table.includes(seat)) + 1;
const rollsOf = ({ game }, seat: number) =>
  game.tables.flatMap(({ players }) => players).find((player) => player.seat === seat).rolls;

test('an organiser and a player go through a drive, and add a game', { tag: '@main' }, async ({
  party,
}) => {
  const { host, arrive } = await party({ ...DRIVE, games: 1 });
  const ann = await arrive();
  const [desk, phone] = await Promise.all([host.open(), ann.open()]);
  await expect(button(desk, 'Start')).toBeDisabled();
  await join(phone, 'Ann');
  const crowd = await arrive(bugs(7));
  await expect(phone.getByText('8 players here')).toBeVisible();
  await expect(phone.getByText('Table 1, so far')).toBeVisible();
  await expect(desk.getByRole('link', { name: 'Open the big screen' })).toHaveAttribute(
    'target',
    '_blank',
  );
  await expectUsable(phone);
  await expectUsable(desk);

  await desk.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(phone.getByRole('button', { name: 'Roll', exact: true })).toBeEnabled();
  await expect(phone.getByText('Game 1 of 1')).toContainText('Table 1');
  expect(await overflowOf(phone)).toEqual(NO_SCROLL);
  await expectUsable(phone);
  await button(desk, 'Pause').click();
  await expect(rollButton(phone)).toBeDisabled();
  await expectUsable(desk);
  await button(desk, 'Resume').click();
  await rollButton(phone).click();
  await expect(announced(phone).filter({ hasText: 'You rolled' })).toHaveCount(1);

  // Ann's table waits for her, so the winner is at the other one.
  const { state } = await playOut(crowd);
  const winner = state.seats.find(({ id }) => id === state.game.winner.seat).name;
  for (const page of [phone, desk]) await expect(page.getByText(`${winner} wins`)).toBeVisible();
  await expect(phone.getByText(`The winner is ${winner}.`)).toBeAttached();
  await expect(announced(phone).filter({ hasText: /Bug [4-7]/ })).toHaveCount(0);
  await expect(phone.getByText(/Ann came \d/)).toBeVisible();
  await expect(phone.getByRole('link', { name: 'Results to print' })).toBeVisible();
  expect((await download(desk.getByRole('link', { name: 'CSV' }))).name).toMatch(/\.csv$/);
  await expectUsable(phone);
  await expectUsable(desk);

  await button(desk, 'Add a game').click();
  const to = tableOf(state, 1);
  await expect(phone.getByText(to === 1 ? 'Stay at table 1' : 'Go to table 2')).toBeInViewport();
  const points = String(state.results[0].scores[1]);
  const card = phone.getByRole('region', { name: 'Score card of Ann' });
  await expect(card.getByRole('definition')).toHaveText([points, '']);
  await expectUsable(phone);
  await button(desk, 'Start game 2').click();
  await expect(phone.getByText('Game 2 of 2')).toContainText(`Table ${to}`);
});

test('Roll waits for the pace, and says so', async ({ party }) => {
  const { host, arrive } = await party({ ...DRIVE, pace: 600_000 });
  const [ann, bob] = [await arrive(['Ann']), await arrive(['Bob'])];
  const phone = await ann.open();
  await must(host, { type: 'start' });
  await rollButton(phone).click();
  await must(bob, rollIn(await until(bob, rollIn)));
  await expect(phone.getByText(/Ready in \d+/)).toBeVisible();
  await expect(rollButton(phone)).toBeDisabled();
  expect(await overflowOf(phone)).toEqual(NO_SCROLL);

  await must(host, { type: 'configure', pace: 1500 });
  await rollButton(phone).click();
  await until(host, ({ state }) => rollsOf(state, 1) === 2);
});

test('a shared device rolls at two tables at once, and directs each seat', async ({
  party,
  device,
}) => {
  const { host, arrive } = await party(DRIVE);
  const names = ['Sam', 'Kit', 'Jo', 'Al', 'Mo', 'Di', 'Bartholomew Featherstone', 'Zed'];
  const family = await arrive(names);
  for (const seats of [
    [1, 2, 3, 4],
    [5, 6, 7, 8],
  ])
    await must(family, { type: 'keep-together', seats, on: false });
  const tablet = await family.open(await device({ hasTouch: true }));
  await must(host, { type: 'start' });
  await expect(button(tablet, 'Roll for Mo')).toBeEnabled();
  await expect(button(tablet, 'Roll for Kit')).toBeDisabled();
  const pads = () =>
    tablet
      .locator('[data-focus=roll]')
      .evaluateAll((all) => all.map((pad) => pad.getBoundingClientRect()));
  const before = await pads();
  expect(await overflowOf(tablet)).toEqual(NO_SCROLL);

  const fingers = await tablet.context().newCDPSession(tablet);
  const touchPoints = [before[0], before[4]].map(({ x, y }, id) => ({ id, x: x + 40, y: y + 20 }));
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(button(tablet, 'Roll for Di')).toBeEnabled();
  await button(tablet, 'Roll for Kit').dblclick();
  const played = await until(host, ({ state }) => rollsOf(state, 2) === 1);
  expect(names.map((_, index) => rollsOf(played.state, index + 1)).join('')).toBe('11001000');
  await must(host, { type: 'pause', paused: true });
  await expect(tablet.getByText('The host has stopped play')).toBeVisible();
  expect(await pads()).toEqual(before);
  await expectAccessible(tablet);

  await must(host, { type: 'pause', paused: false });
  const { state } = await playOut(family);
  const directions = names.map((_, index) => {
    const to = tableOf(state, index + 1);
    return `${to === (index < 4 ? 1 : 2) ? 'Stay at' : 'Go to'} table ${to}`;
  });
  await expect(tablet.getByRole('heading', { name: /table \d/ })).toHaveText(directions);
  await expect(tablet.getByText('Best at the table')).toHaveCount(2);
  await expect(tablet.getByText('Fewest parts')).toHaveCount(2);
  await expectAccessible(tablet);
});

test('a playing organiser frees a stalled table; others come late or come back', async ({
  party,
  device,
}) => {
  const { host, arrive } = await party(DRIVE);
  await must(host, { type: 'join', name: 'Org' });
  const crowd = await arrive(bugs(7));
  await must(host, { type: 'start' });
  crowd.close();
  const desk = await device();
  // Otherwise the organiser's own turn would come to count as slow.
  await desk.addInitScript(() => {
    performance.now = () => 0;
  });
  await host.open(desk);
  await expect(button(desk, 'Pause')).toBeVisible();
  expect(await overflowOf(desk)).toEqual(NO_SCROLL);
  await button(desk, 'Desk').click();
  await button(desk, 'Take turn for Bug 4 at table 2').click();
  await expect(button(desk, 'Take turn for Bug 5 at table 2')).toBeVisible();
  await expect(desk.getByText('Away: Bug 1')).toBeVisible();
  await expect(desk.getByText('Held up: table 2')).toBeVisible();
  await expectUsable(desk);

  const late = await arrive();
  const phone = await late.open();
  await join(phone, 'Lee');
  await expect(phone.getByText('You have a seat in the next game')).toBeVisible();
  await expectUsable(phone);
  await must(late, { type: 'leave', seat: 9 });
  await button(phone, 'Come back').click();
  await expect(phone.getByText('You have a seat in the next game')).toBeVisible();
  await must(host, { type: 'end' });
  await expect(phone.getByText('Go to table 3')).toBeVisible();
  await button(desk, 'Start').click();
  await expect(rollButton(phone)).toBeVisible();
});
