// Rooms that use, between them, every command and setting that release 1.2 added.
import { arrive, open, play } from './stock-client.ts';

/** A twist, a named drawing and its show, and then the next game for being ready. */
async function ending(base) {
  const room = await open(base, { kind: 'table', rules: 'quick', prompt: 'space', freehand: true });
  const [host] = room.clients;
  const family = await arrive(room, 'Ann', 'Bob');
  await host.must({ type: 'start' });
  await play(room);
  await family.must({ type: 'name-drawing', seat: 1, game: 1, name: 'Sir Spot' });
  await family.must({ type: 'finish-drawing', seat: 1, game: 1, on: true });
  await host.must({ type: 'advance', game: 1, step: 0 });
  await family.must({ type: 'ready', seat: 1, on: true });
  await host.must({ type: 'start' });
  return room;
}

export const ROOMS_1_2 = {
  'ending-playing': ending,
};
