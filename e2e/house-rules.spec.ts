import { until } from '@beetle/client/testing';
import { HEAD_FIRST } from '@beetle/engine/testing';
import { host, join, SHORT_RULES } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { overflowOf } from './support/layout.ts';
import { button, rollButton } from './support/locators.ts';
import { expectFairDice, menu, press } from './support/menu.ts';

const HEAD_FIRST_TEXT = 'head-1_body-1-head_antenna-2-head_eye-2-head_wing-2-head_leg-6-head_end';

const row = (page, face) => page.getByRole('group', { name: `Face ${face}` });
const settingsOf = async (page, server) => {
  const answer = await fetch(`${server.base}api/rooms/${page.url().slice(-6)}/transcript`);
  return (await answer.json()).commits[0].events[0].settings;
};

test('rules are made in the editor, kept on the device and sent as a link', {
  tag: '@main',
}, async ({ device, home, server }) => {
  const page = await device();
  await host(page, home);
  await button(page, 'Change the rules').click();
  await button(page, 'Make your own rules').click();
  await expect(page.getByRole('status')).toHaveText('4 players take about 32 turns each.');
  await row(page, 4).getByLabel('Part').selectOption('mouth');
  await row(page, 3).getByLabel('How many').selectOption('2');
  await row(page, 6).getByLabel('after the head').check();
  await expect(page.getByRole('status')).toContainText('Face 6 could never be drawn');
  await row(page, 5).getByLabel('after the body').uncheck();
  await expect(page.getByRole('status')).toContainText('4 players take');
  expect((await overflowOf(page)).x).toBe(0);
  await expectAccessible(page);
  const link = await page.getByText('rules=').textContent();

  await host(page, home);
  await button(page, 'Change the rules').click();
  await expect(page.getByRole('radio', { name: 'House' })).not.toBeChecked();
  const friend = await device();
  await friend.goto(link);
  await expect(friend.getByText('The rules in your link')).toBeVisible();
  await button(friend, 'Host a game').click();
  await friend.waitForURL('**/r/*');
  await expect(friend.getByText('House beetle')).toBeVisible();
  expect((await settingsOf(friend, server)).house).toMatchObject({
    3: { part: 'leg', count: 2 },
    4: { part: 'mouth', count: 1 },
    5: { part: 'head', needs: null },
    6: { part: 'body', needs: 'head' },
  });

  await friend.goto(link.slice(0, -9));
  await expect(friend.getByText('damaged or cut short')).toBeVisible();
});

const choice = (page, name) => page.getByRole('radio', { name });
const inForce = (page) => page.getByRole('list', { name: 'Settings in force' });

test('someone’s link leaves your own rules alone, and both are on offer', async ({
  device,
  home,
}) => {
  const page = await device();
  await host(page, home);
  await button(page, 'Change the rules').click();
  await button(page, 'Make your own rules').click();
  await row(page, 3).getByLabel('How many').selectOption('8');

  await host(page, home, { rules: SHORT_RULES });
  await button(page, 'Change the rules').click();
  await expect(choice(page, 'Other')).toBeChecked();
  await choice(page, 'House').check();
  await expect(page.getByRole('dialog')).toContainText('8 legs');
  await choice(page, 'Other').check();
  await expect(page.getByRole('dialog')).toContainText('tail');
});

for (const [kind, opener, ways, settings] of [
  [
    'table',
    'Host a game',
    ['Head start', 'Another go', 'Everyone finishes'],
    { headStart: true, rollAgain: true, everyoneFinishes: true },
  ],
  ['table', 'Host a game', ['Everyone at once'], { together: true, rollAgain: false }],
  ['drive', 'Run a Beetle Drive', ['Another go'], { scoring: 'faces', rollAgain: true }],
]) {
  test(`a ${kind}’s link holds ${ways.join(', ')}`, async ({ device, party, server }) => {
    const room = await party({ kind, people: ['Ann'], rules: 'quick', scoring: 'faces' });
    const page = await room.host.open();
    await menu(page, 'Game settings', 'Make your own rules', ...ways);
    const friend = await device();
    await friend.goto(await page.getByText('rules=').textContent());
    await expect(inForce(friend).getByRole('listitem')).toHaveCount(
      ways.length + (kind === 'drive' ? 2 : 1),
    );
    await button(friend, opener).click();
    await friend.waitForURL('**/r/*');
    expect(await settingsOf(friend, server)).toMatchObject({ ...settings, rules: 'quick' });
  });
}

test('rules that cannot be won are not lost by any way out, and Done says why', async ({
  party,
}) => {
  const room = await party({ people: ['Ann'] });
  const page = await room.host.open();
  const [need, legs] = [
    row(page, 6).getByLabel('after the head'),
    row(page, 3).getByLabel('How many'),
  ];
  await menu(page, 'Game settings', 'Make your own rules');
  await need.check();
  await legs.selectOption('7');
  await press(page, 'Done');
  await expect(page.getByRole('alert').getByText('Nobody could win')).toBeInViewport();
  await expectAccessible(page);

  for (const leave of [
    () => page.keyboard.press('Escape'),
    () => page.goBack(),
    () => page.reload(),
  ]) {
    await leave();
    await expect(need).toBeHidden();
    await menu(page, 'Game settings');
    await expect(need).toBeChecked();
    await expect(legs).toHaveValue('7');
  }
  await choice(page.getByRole('dialog'), 'Quick').check();
  await press(page, 'Finish your own rules');
  await need.uncheck();
  await until(room.host, ({ state }) => state.settings.house?.[3].count === 7);

  await need.check();
  await press(page, 'Done', 'Undo these changes');
  await expect(need).not.toBeChecked();
  await press(page, 'Done');
  await menu(page, 'Game settings');
  await expect(page.getByRole('dialog')).toContainText('7 legs');
  await expect(need).toBeHidden();
});

test('Little ones is called by its name', async ({ party, home }) => {
  const room = await party({ people: ['Ann', 'Bob'] });
  const [ann, bob] = await Promise.all(room.people.map((person) => person.open()));
  await menu(ann, 'Game settings');
  await choice(ann, 'Little ones').check();
  await expect(bob.getByRole('alert').getByText('Next game: Little ones')).toBeVisible();
  await expect(inForce(bob)).toContainText('Little ones');
  await room.order({ type: 'start' });
  await expect(ann.getByText('has begun with the rules “Little ones”')).toBeVisible();
  await menu(bob, 'How to play');
  await expect(inForce(bob)).toContainText('Little ones');

  await press(ann, 'Make your own rules');
  const link = new URL(await ann.getByText('rules=').textContent());
  await ann.goto(link.href);
  await expect(inForce(ann)).toContainText('Little ones');
  await ann.goto(`${home}lab${link.search}`);
  await expect(ann.getByRole('option', { name: 'Little ones', selected: true })).toBeAttached();
});

test('Little ones is one choice, with a head start', async ({ device, home }) => {
  const page = await device();
  await host(page, home);
  await button(page, 'Change the rules').click();
  await page.getByRole('radio', { name: 'Little ones' }).check();
  await page.keyboard.press('Escape');
  await join(page, 'Ann');
  await button(page, 'Start').click();
  await expect(page.getByRole('img', { name: '1 of 9 parts' })).toBeVisible();
});

test('house rules reach the hints, the projector, the dice check, the replay, the cards and the lab', async ({
  party,
  device,
  home,
}) => {
  const room = await party({ people: ['Ann', 'Bob'], rules: HEAD_FIRST, rollAgain: true });
  const [ann, wall] = [
    await room.host.open(),
    await device({ viewport: { width: 1280, height: 720 } }),
  ];
  await wall.goto(`${room.url}/watch`);
  await room.order({ type: 'start' });
  await expect(
    ann.getByRole('list', { name: 'Numbers that would help' }).getByRole('img'),
  ).toHaveAccessibleName('1 for a head');
  await expect(wall.getByText('after the head')).toHaveCount(5);
  const goesAgain = ({ turn, recent: [last] }) => turn === 1 && last?.seat === 1;
  while (!goesAgain(room.game())) {
    await (room.game().winner ? room.order({ type: 'start' }) : room.step());
  }
  await expect(ann.getByRole('heading', { name: 'Go again!' })).toBeVisible();
  await room.stepUntil(() => room.game().winner);
  const { turns } = room.game().winner;
  await expectFairDice(ann);
  await wall.goto(`${room.url}/replay/${room.game().number}`);
  await wall.getByRole('slider').press('End');
  await expect(wall.getByText(`in ${turns} turns`).first()).toBeVisible();

  await wall.goto(`${home}cards?rules=${HEAD_FIRST_TEXT}&scoring=faces`);
  await expect(wall.getByText('63 for a whole beetle').first()).toBeVisible();
  await wall.goto(`${home}lab?rules=${HEAD_FIRST_TEXT}&players=1`);
  await button(wall, 'Show the exact answer').click();
  await expect(wall.getByText('43.3').first()).toBeVisible();
});

test('everyone rolls at once, with a shared device, a computer, a reload, a restart and a leaver', async ({
  party,
  device,
  server,
}) => {
  const room = await party({ people: ['Ann', 'Bob'], together: true });
  const shared = await (await room.arrive(['Cy', 'Di'])).open();
  const bob = await room.people[1].open();
  await room.order({ type: 'add-computers', names: ['Cogs'] });
  await room.order({ type: 'start' });
  await Promise.all([bob, shared].map((page) => rollButton(page).click()));
  await expect(shared.getByRole('heading', { name: 'Pass to Di' })).toBeVisible();
  await expect(rollButton(bob)).toBeDisabled();
  await server.restart();
  await shared.reload();
  await rollButton(shared).click();
  await expect(bob.getByRole('heading', { name: /^Ann ?’s turn/ })).toBeVisible();
  await room.order({ type: 'leave', seat: 1 });
  for (const page of [bob, shared]) await expect(rollButton(page)).toBeEnabled();
  await until(room.host, ({ state }) => state.game.players[4].rolls === 2);
  expect(room.game().players.map(({ rolls }) => rolls)).toEqual([0, 1, 1, 1, 2]);
  await expect(
    (await room.enter(await device())).getByRole('heading', { name: '3 still to roll' }),
  ).toBeVisible();
});
