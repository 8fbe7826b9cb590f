import { useSeed } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';
import { GUIDE_PHONE, shoot } from './shoot.ts';

test('a table with seed 0 ends as the programmer’s guide says', async ({ device, party }) => {
  const room = await party({ people: ['Ann', 'Bob', 'Cy', 'Di'] });
  const ann = await room.host.open(await device(GUIDE_PHONE));
  await useSeed(ann, '0');
  await room.order({ type: 'start' });
  await room.playToEnd();
  await expect(ann.getByText('Cy wins')).toBeVisible();
  await expect(ann.getByText('in 26 turns')).toBeVisible();
  await shoot(ann, 'seed');
});
