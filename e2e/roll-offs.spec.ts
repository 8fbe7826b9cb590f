import { expect, test } from './support/fixtures.ts';
import { PROJECTOR } from './support/layout.ts';

const ON_PAPER = ['Bo', 'Cy', 'Di', 'Eve', 'Fin', 'Gil', 'Hal'];

test('roll-offs are shown for as long as they explain the moves', async ({ party, device }) => {
  const room = await party({ kind: 'drive', people: [null, 'Ann'] });
  await room.order({ type: 'add-paper', names: ON_PAPER });
  const phone = await room.people[1].open();
  const wall = await device({ viewport: PROJECTOR });
  await wall.goto(`${room.url}/watch`);
  await expect(wall.getByText('Hal').first()).toBeVisible();
  const score = (seat, points) => room.order({ type: 'score', game: 1, seat, points });
  const notes = [phone.getByText('Roll-off for').first(), wall.getByText('Roll-offs settled')];

  await room.order({ type: 'start' });
  await room.order({ type: 'end' });
  const onPaper = room.host.view.state.seats.filter(({ paper }) => paper).map(({ id }) => id);
  for (const seat of onPaper) await score(seat, 0);
  const { plan } = room.host.view.state;
  await room.order({ type: 'move', seat: plan[0][0], table: 2, swap: plan[1][0] });
  for (const note of notes) await expect(note).toBeVisible();

  // Rubbing out a card has the moves made again, and now no two cards are level.
  await score(onPaper[0], null);
  for (const seat of [...onPaper].reverse()) await score(seat, seat);
  await expect(phone.getByRole('heading', { name: /table \d/i })).toBeVisible();
  await expect(wall.getByText('Where to next?')).toBeVisible();
  for (const note of notes) await expect(note).toBeHidden();
});
