import { must } from '@beetle/client/testing';
import { expect, test } from '../support/fixtures.ts';
import { BEETLES, drawBeetle } from './beetles.ts';
import { shoot } from './shoot.ts';

test('a family’s drawings stand together in the group picture', async ({ device, party }) => {
  const room = await party({ people: ['Ann', 'Gran', 'Bob', 'Grandad', 'Cy'], seed: 42 });
  const wall = await device({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.25 });
  await wall.goto(`${room.url}/watch`);
  await room.order({ type: 'start' });
  await room.playToEnd();
  for (const [index, person] of room.people.entries())
    await drawBeetle(person, index + 1, 1, BEETLES[index]);
  for (const [index, person] of room.people.entries())
    await must(person, { type: 'vote', seat: index + 1, game: 1, for: index === 0 ? 3 : 1 });
  const ending = () => room.host.view.state.ending;
  while (ending().stage !== 'picture')
    await room.order({ type: 'advance', game: 1, step: ending().step, skip: true });

  const picture = wall.getByRole('list').filter({ hasText: 'Best drawn' });
  for (const { name } of BEETLES) await expect(picture).toContainText(name);
  // The page would stretch the row to fill the screen.
  await picture.evaluate(({ style }) => Object.assign(style, { flex: 'none', padding: '0.8rem' }));
  await shoot(picture, 'drawn');
});
