import { playOut } from '@beetle/client/testing';
import { expectAccessible } from './support/axe.ts';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP, overflowOf } from './support/layout.ts';
import { button, card, chances, dialog, heading } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { outputOf } from './support/output.ts';
import { keepNotices, stopClock } from './support/time.ts';

const scrubber = (page) => page.getByRole('slider', { name: 'Position' });
const list = (page, name) => page.getByRole('combobox', { name });

async function playGame(room, names) {
  await room.seatWithHost(names);
  await room.order({ type: 'start' });
  await playOut(room.host);
}

test('a replay steps, scrubs and plays at the chosen speed', { tag: '@main' }, async ({
  device,
  party,
}) => {
  const room = await party({ seed: 0 });
  await playGame(room, ['Ann', 'Bob', 'Cy', 'Di']);
  const page = await device();
  await page.clock.install();
  await page.goto(`${room.url}/replay/1`);
  await expect(chances(page)).toHaveText(['26%', '25%', '25%', '24%']);
  await expect(page.getByRole('figure')).toHaveCount(2);

  await button(page, 'Step forward').click();
  await expect(page.getByText('Ann rolled 2')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Bob rolled 5')).toBeVisible();
  await button(page, 'Step back').click();
  await expect(page.getByText('Roll 1 of 103')).toBeVisible();

  await scrubber(page).press('End');
  await expect(page.getByText('Cy won in 26 turns')).toBeVisible();
  await expect(chances(page)).toHaveText(['0%', '0%', '100%', '0%']);
  expect((await overflowOf(page)).x).toBe(0);
  await expectAccessible(page);
  await scrubber(page).fill('102');
  await expect(card(page, 'Cy').getByRole('img', { name: '13 of 14 parts' })).toBeVisible();

  await stopClock(page);
  await scrubber(page).fill('50');
  await scrubber(page).press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.clock.runFor(799);
  await expect(scrubber(page)).toHaveValue('50');
  await page.clock.runFor(1);
  await expect(scrubber(page)).toHaveValue('51');
  await list(page, 'Speed').selectOption('4×');
  await page.clock.runFor(200);
  await expect(scrubber(page)).toHaveValue('52');
  await button(page, 'Pause').click();
  await page.clock.runFor(5000);
  await expect(scrubber(page)).toHaveValue('52');
});

test('both downloads hold the game, and a removed name is never shown', async ({
  device,
  party,
}) => {
  const room = await party({ rules: 'quick' });
  await playGame(room, ['Ann', 'Rudeword', '<b>Cy</b>']);
  const rolls = room.host.view.state.drawn;
  await room.order({ type: 'rename', seat: 1, name: '=1+1' });
  await room.order({ type: 'remove', seat: 2 });
  const page = await device();
  await page.goto(`${room.url}/replay/1`);
  await scrubber(page).press('End');
  for (const name of ['=1+1', 'Someone', '<b>Cy</b>']) await expect(card(page, name)).toBeVisible();
  await page.locator('summary').first().click();
  await expect(page.getByRole('table').getByRole('row')).toHaveCount(rolls + 2);
  expect(await page.content()).not.toMatch(/Rudeword|Ann\b/);

  const { text: csv } = await download(button(page, 'Download CSV'));
  expect(csv.trim().split('\r\n')).toHaveLength(rolls + 1);
  expect(csv).toContain("\r\n1,1,1,1,'=1+1,1,");
  expect(csv).not.toContain('Rudeword');
  const { path } = await download(button(page, 'Download JSON'));
  expect(outputOf(['verify', path])).toContain(`${rolls} rolls`);
  await keepNotices(page);
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied!')).toBeVisible();
});

test('a drive’s replay opens from its results at the winner’s table', async ({ device, party }) => {
  const room = await party({ kind: 'drive', rules: 'quick', pace: 0, timer: 0 });
  await room.seatWithHost(['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus']);
  await room.order({ type: 'start' });
  // Only the second table rolls, so that opening at the first would be wrong.
  const { tables } = room.game();
  for (let n = 0; !room.game().winner; n++) {
    const rolls = tables[1].players.map(({ seat }) => ({ type: 'roll', seat, game: 1, n }));
    await Promise.all(rolls.map((roll) => room.host.send(roll)));
  }
  await room.order({ type: 'start' });
  await room.order({ type: 'end' });
  const page = await device({ viewport: LAPTOP });
  await page.goto(`${room.url}/results`);
  await page.getByRole('link', { name: 'Game 1' }).click();
  await expect(list(page, 'Table')).toHaveValue('1');
  await scrubber(page).press('End');
  await expect(page.getByText('won at table 2')).toBeVisible();
  await expect(chances(page)).toHaveCount(0);
  await expectAccessible(page);

  await list(page, 'Table').selectOption('0');
  await expect(card(page, '')).toHaveCount(tables[0].players.length);
  await list(page, 'Game').selectOption('2: no winner');
  await expect(page).toHaveURL(`${room.url}/replay/2`);
  await expect(page.getByText('The game ended with no winner')).toBeVisible();
});

test('a replay that cannot be shown says why, and offers a way on', async ({
  device,
  party,
  home,
}) => {
  const room = await party({ seed: 42 });
  await room.arrive(['Ann']);
  for (const type of ['start', 'end', 'start']) await room.order({ type });
  const page = await room.enter(await device());
  await menu(page, 'Replays');
  await expect(dialog(page).getByRole('link')).toHaveAttribute('href', `${room.url}/replay/1`);

  await page.goto(`${room.url}/replay/2`);
  await expect(heading(page)).toHaveText('Game 2 is not over yet');
  await room.order({ type: 'end' });
  await page.route(/\/transcript/, (route) => route.abort(), { times: 1 });
  await button(page, 'Try again').click();
  await expect(heading(page)).toHaveText('The replay did not arrive');
  await button(page, 'Try again').click();
  await expect(heading(page)).toHaveText('Replay of game 2');

  await page.goto(`${room.url}/replay/9`);
  await expect(heading(page)).toHaveText('This room has no game 9');
  await page.getByRole('link', { name: 'Replay game 2' }).click();
  await expect(heading(page)).toHaveText('Replay of game 2');
  await page.goto(`${home}r/CDF346/replay/1`);
  await expect(heading(page)).toHaveText('That room is not here');
});
