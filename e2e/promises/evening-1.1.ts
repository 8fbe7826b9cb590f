// Rooms that use, between them, every command and setting that release 1.1 added.
import { arrive, open, play, random } from './stock-client.ts';

const HOUSE = {
  1: { part: 'leg', count: 4, needs: 'body' },
  2: { part: 'eye', count: 3, needs: ['head', 'body'] },
  3: { part: 'nose', count: 1, needs: 'head' },
  4: { part: 'mouth', count: 1, needs: 'head' },
  5: { part: 'head', count: 1, needs: 'body' },
  6: { part: 'body', count: 1, needs: null },
};
const STROKES = [{ colour: 1, points: [0, 0, 500, 250, 1000, 1000] }];

const drawBody = (client, seat, game) =>
  client.must({ type: 'draw', seat, game, part: 'body', index: 0, strokes: STROKES });

/** A family's own rules, with looks, drawings and a vote, and then a second game begun. */
async function house(base) {
  const room = await open(base, { kind: 'table', rules: HOUSE, rollAgain: true, headStart: true });
  const [host] = room.clients;
  const family = await arrive(room, 'Ann', 'Bob', 'Cy');
  const look = { colour: 7, beetle: 3, shapes: { eye: 2 } };
  await family.must({ type: 'choose-look', seat: 1, look });
  await host.must({ type: 'lock-names', locked: true });
  await host.must({ type: 'start' });
  for (const seat of [1, 2]) await drawBody(family, seat, 1);
  await host.must({ type: 'hide-drawing', seat: 2, game: 1, hidden: true });
  await play(room);
  await family.must({ type: 'vote', seat: 3, game: 1, for: 1 });
  await arrive(room, 'Bob again');
  await host.must({ type: 'hand-back', seat: 2, to: 4 });
  await host.must({ type: 'restore', seat: 4 });
  await host.must({ type: 'leave', seat: 3 });
  await host.must({ type: 'return', seat: 3 });
  await host.must({ type: 'sole-host' });
  await host.must({ type: 'configure', rollAgain: false, together: true, reactions: false });
  await host.must({ type: 'start' });
  await drawBody(family, 3, 2);
  await play(room, 4);
  return room;
}

/** Phones beside real dice, to the prize-giving. */
async function paper(base) {
  const settings = { games: 2, pace: 0, timer: 0, scoring: 'faces', headStart: true };
  const room = await open(base, { kind: 'drive', title: 'Gyrfa 🐞', drawing: true, ...settings });
  const [host] = room.clients;
  const phones = await arrive(room, 'Ann', 'Bob', 'Cy');
  await phones.must({ type: 'keep-together', seats: [1, 2], on: true });
  await host.must({ type: 'add-paper', names: ['Di', 'Ed', 'Flo', 'Gus'] });
  await host.must({ type: 'start' });
  await play(room, 4);
  await host.must({ type: 'call', seat: 4, game: 1 });
  await host.must({ type: 'correct-call', game: 1, seat: 5 });
  await host.must({ type: 'score', seat: 4, game: 1, points: 11 });
  await host.must({ type: 'skip-scores', game: 1 });
  await (await arrive(room)).must({ type: 'take-name', seat: 6, nonce: random() });
  await host.must({ type: 'set-paper', seat: 3, paper: true });
  await host.must({ type: 'start' });
  await drawBody(phones, 1, 2);
  await play(room);
  for (const seat of [3, 4, 5, 7]) await host.must({ type: 'score', seat, game: 2, points: seat });
  await host.must({ type: 'show-award', award: 'first' });
  return room;
}

async function held(base) {
  const room = await open(base, { kind: 'dice' });
  const player = await arrive(room, 'Ann');
  await player.must({ type: 'throw', seat: 1, n: 0 });
  await player.must({ type: 'hold', seat: 1, n: 1, dice: [0, 2], on: true });
  return room;
}

export const ROOMS_1_1 = {
  'house-playing': house,
  'paper-finished': paper,
  'dice-held': held,
};
