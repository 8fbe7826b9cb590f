import { expect, test } from './support/fixtures.ts';
import { layoutFaultsOf } from './support/layout-faults.ts';
import { paperDrive } from './support/paper-drive.ts';

test('a tie of the widest names fits its step on a small projector', async ({ party, device }) => {
  const wall = await device({ viewport: { width: 1024, height: 768 } });
  for (const [tied, letters] of [
    [3, 24],
    [4, 24],
    [6, 12],
    [6, 24],
  ]) {
    const names = Array.from({ length: 10 }, (_, at) => `${'W'.repeat(letters - 1)}${at}`);
    const room = await paperDrive(party, names, { games: 1 });
    await room.play(1, (seat) => (seat === 2 ? 9 : Number(seat <= tied + 2)));
    await room.order({ type: 'give-award', title: 'Best hat', seats: [1, 2] });
    await room.order({ type: 'show-award', award: 'all' });
    await wall.goto(`${room.url}/watch`);
    await expect(wall.getByRole('list', { name: 'The top places' })).toBeVisible();
    expect.soft(await layoutFaultsOf(wall), `${tied} of ${letters} letters`).toEqual([]);
  }
});
