import { must } from '@beetle/client/testing';
import { join } from '../support/actions.ts';
import { insecureBase } from '../support/chromium.ts';
import { die, throwButton, totalsOn, writeIn } from '../support/dice.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, dialog, qrCode } from '../support/locators.ts';
import { menu } from '../support/menu.ts';
import { GUIDE_PHONE, shoot } from './shoot.ts';

test('the dice guide opens a table', async ({ device, server }) => {
  const ann = await device(GUIDE_PHONE);
  await ann.goto(insecureBase(server.port));
  await ann.getByRole('link', { name: 'Just throw dice' }).click();
  await expect(throwButton(ann)).toBeVisible();
  await shoot(ann, 'dice-door');
  await button(ann, 'Share a dice table').click();
  await expect(qrCode(ann)).toBeVisible();
  await join(ann, 'Ann');
  await shoot(ann, 'dice-invite');
  await button(ann, 'Ways to play').click();
  await expect(button(ann, 'Under cups')).toBeVisible();
  await shoot(ann, 'dice-ways');
});

test('the dice guide plays a turn, and then a round under cups', async ({ device, party }) => {
  const way = { count: 5, turns: true, throwsPerTurn: 3, pad: 'five-dice' };
  const room = await party({ kind: 'dice', ...way, people: ['Ann', 'Bob', 'Cy'] });
  const ann = await room.host.open(await device(GUIDE_PHONE));
  await throwButton(ann).click();
  for (const place of [1, 2]) await die(ann, place).click();
  await throwButton(ann).click();
  await expect(ann.getByText('Throw 2 of 3')).toBeVisible();
  await expect(throwButton(ann)).toBeEnabled();
  await shoot(ann, 'dice-turn');

  await room.order({ type: 'write', seat: 2, row: 1, points: 6 });
  await room.order({ type: 'write', seat: 3, row: 0, points: 3 });
  await button(ann, 'Scores').click();
  await writeIn(ann, 'Ann, Threes', '9');
  await expect(totalsOn(ann)).toHaveText(['9', '6', '3']);
  await shoot(ann, 'dice-pad');

  await menu(ann, 'Ways to play', 'Under cups');
  await expect(dialog(ann)).toBeHidden();
  for (const seat of [2, 3]) await must(room.people[seat - 1], { type: 'shake', seat, count: 5 });
  await ann.getByRole('button', { name: 'Shake', exact: true }).click();
  await expect(ann.getByText('Only for Ann')).toBeVisible();
  await expect(button(ann, 'Lift the cups')).toBeEnabled();
  await shoot(ann, 'dice-cup');
  await button(ann, 'Lift the cups').click();
  await expect(ann.getByRole('list', { name: 'The cups are up' })).toBeVisible();
  await expect(button(ann, 'Shake')).toBeEnabled();
  await shoot(ann, 'dice-lifted');
});
