import { must } from '@beetle/client/testing';
import { expect, test } from '../support/fixtures.ts';
import { button } from '../support/locators.ts';
import { lookerFor } from './look.ts';

export function walkDice(walk) {
  const { names } = walk;
  const looker = lookerFor(walk);
  test(`a dice table`, async ({ party }) => {
    const lookAt = looker('dice');
    const room = await party({ kind: 'dice', people: names.slice(0, 3) });
    const page = await room.host.open();
    await must(room.people[1], { type: 'throw', seat: 2, n: 0, count: 9 });
    await lookAt(page, 'tray');
    await button(page, 'Players').click();
    await expect(page.locator('[data-glimpse] svg')).toHaveCount(9);
    await lookAt(page, 'players');
  });

  test('a game of dice', async ({ party }) => {
    const lookAt = looker('dice');
    const way = { turns: true, throwsPerTurn: 3, count: 5, pad: 'five-dice' };
    const room = await party({ kind: 'dice', ...way, people: names.slice(0, 5) });
    const page = await room.host.open();
    await button(page, 'Ways to play').click();
    await lookAt(page, 'ways');
    await page.keyboard.press('Escape');
    await room.order({ type: 'throw', seat: 1, n: 0 });
    await room.order({ type: 'throw', seat: 1, n: 1, hold: [0, 1] });
    await room.order({ type: 'write', seat: 2, row: 8, points: 25 });
    await lookAt(page, 'turn');
    await room.order({ type: 'pass', seat: 1, n: 2 });
    await button(page, 'Scores').click();
    await lookAt(page, 'pad');
    await page.locator('[data-empty]').first().click();
    await lookAt(page, 'points');
  });

  test('dice under cups', async ({ party }) => {
    const lookAt = looker('dice');
    const room = await party({ kind: 'dice', cups: true, people: names.slice(0, 5) });
    const page = await room.host.open();
    for (const [index, person] of room.people.entries()) {
      await must(person, { type: 'shake', seat: index + 1, count: 9 - index });
    }
    await lookAt(page, 'cup');
    await button(page, 'Lift the cups').click();
    await expect(button(page, 'Lift the cups')).toBeHidden();
    await lookAt(page, 'lifted');
  });
}
