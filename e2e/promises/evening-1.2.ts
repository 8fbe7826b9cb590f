// Rooms that use, between them, every command and setting that release 1.2 added.
import { arrive, open, play, random } from './stock-client.ts';

/** A twist, a named drawing and its show, and then the next game for being ready. */
async function ending(base) {
  const room = await open(base, { kind: 'table', rules: 'quick', prompt: 'space', freehand: true });
  const [host] = room.clients;
  const family = await arrive(room, 'Ann', 'Bob');
  await host.must({ type: 'set-seed', seed: 42 });
  await host.must({ type: 'start' });
  await play(room);
  const strokes = [
    { colour: 11, width: 2, fill: 'pattern', points: [0, 0, 900, 0, 450, 900, 0, 9] },
  ];
  await family.must({ type: 'at-pad', seat: 1, on: true });
  await family.must({ type: 'draw', seat: 1, game: 1, part: 'body', index: 0, strokes });
  await family.must({ type: 'name-drawing', seat: 1, game: 1, name: 'Sir Spot' });
  await family.must({ type: 'finish-drawing', seat: 1, game: 1, on: true });
  await host.must({ type: 'advance', game: 1, step: 0 });
  await family.must({ type: 'ready', seat: 1, on: true });
  await host.must({ type: 'start' });
  return room;
}

/** A family of five, divided by the organiser, and a latecomer to it. */
async function families(base) {
  const room = await open(base, { kind: 'drive', pace: 0, timer: 0, teamSeating: 'together' });
  const [host] = room.clients;
  const teams = ['Lee', 'Lee', 'Lee', 'Lee', null];
  await host.must({ type: 'add-paper', names: ['Ann', 'Bob', 'Cy', 'Di', 'Ed'], teams });
  await arrive(room, 'Flo');
  await host.must({ type: 'set-team', seats: [6], team: 'lee' });
  await host.must({
    type: 'split-team',
    groups: [
      [1, 3, 4],
      [2, 6],
    ],
  });
  await host.must({ type: 'start' });
  return room;
}

/** Turns, every use of the pad, a round of cups that is checked, and a cup that is still down. */
async function diceGame(base) {
  const room = await open(base, { kind: 'dice', turns: true, throwsPerTurn: 3, pad: 'five-dice' });
  const [host] = room.clients;
  const [ann, bob] = [await arrive(room, 'Ann'), await arrive(room, 'Bob')];
  for (const seed of [42, null]) await host.must({ type: 'set-seed', seed });
  await ann.must({ type: 'throw', seat: 1, n: 0, count: 1 });
  await ann.must({ type: 'pass', seat: 1, n: 1 });
  await bob.must({ type: 'name-row', label: 'Bonus' });
  for (const points of [35, 53]) await bob.must({ type: 'write', seat: 1, row: 13, points });
  await ann.must({ type: 'undo-write', entry: 1 });
  await ann.must({ type: 'clear-pad', sheet: 0 });
  await ann.must({ type: 'swap-pad', sheet: 1 });
  await host.must({ type: 'configure', turns: false, cups: true, count: 5 });
  for (const count of [5, 4]) await ann.must({ type: 'shake', seat: 1, count });
  await bob.must({ type: 'lift', lifts: 0 });
  await bob.must({ type: 'reveal' });
  await bob.must({ type: 'shake', seat: 2, count: 5 });
  return room;
}

/** An award of the organiser's own: given, renamed and shown. */
async function awarded(base) {
  const room = await open(base, { kind: 'drive', games: 1 });
  const [host] = room.clients;
  await host.must({ type: 'add-paper', names: ['Ann', 'Bob', 'Cy'] });
  await host.must({ type: 'give-award', title: 'Best cap', seats: [2] });
  await host.must({ type: 'start' });
  await host.must({ type: 'call', seat: 1, game: 1 });
  await host.must({ type: 'skip-scores', game: 1 });
  await host.must({ type: 'give-award', title: 'Best hat', seats: [2, 3], was: 'Best cap' });
  await host.must({ type: 'show-award', award: 'own', title: 'Best hat' });
  return room;
}

/** A game typed by a phone and a helper, and then one left for the totals. */
async function tableScores(base) {
  const room = await open(base, { kind: 'drive', games: 2, pace: 0, timer: 0 });
  const [host] = room.clients;
  const [phone, helper, code] = [await arrive(room, 'Ann'), await arrive(room), random()];
  await host.must({ type: 'add-paper', names: ['Bob', 'Cy', 'Di'] });
  await host.must({ type: 'offer', code, scorer: true });
  await helper.must({ type: 'claim', code });
  await host.must({ type: 'start' });
  await host.must({ type: 'call', seat: 2, game: 1 });
  await phone.must({ type: 'score', seat: 3, game: 1, points: 9 });
  await helper.must({ type: 'score', seat: 4, game: 1, points: 5 });
  await host.must({ type: 'dismiss-scorer', scorer: 1 });
  await host.must({ type: 'configure', totalsAtEnd: true });
  await host.must({ type: 'start' });
  await host.must({ type: 'call', seat: 3, game: 2 });
  await phone.must({ type: 'score', seat: 2, game: 2, points: 20, total: true });
  await host.must({ type: 'skip-scores', game: 2 });
  return room;
}

/** A snowman, a pumpkin by house rules, and then a creature of the host's own with a picture. */
async function creatures(base) {
  const room = await open(base, { kind: 'drive', games: 3, rules: 'snowman', headStart: true });
  const [host] = room.clients;
  const rows = (parts, row) =>
    Object.fromEntries(
      parts.split(' ').map((part, at) => [at + 1, { count: 1, ...row(part, at + 1) }]),
    );
  const pumpkin = {
    creature: 'pumpkin',
    ...rows('eye nose tooth mouth stalk body', (part) => ({ part })),
  };
  const church = rows('Window Bell Door Roof Tower Nave', (label, face) => ({
    part: `own${face}`,
    label,
    needs: face < 6 ? 'own6' : null,
    ...(face === 2 && { picture: '01134p0fk34sgp034p0' }),
  }));
  await host.must({ type: 'add-paper', names: ['Ann', 'Bob'] });
  for (const [at, rules] of [pumpkin, { creature: 'own', name: 'Church', ...church }].entries()) {
    await host.must({ type: 'start' });
    await host.must({ type: 'call', seat: 1, game: at + 1 });
    await host.must({ type: 'score', seat: 2, game: at + 1, points: 4 });
    await host.must({ type: 'configure', rules });
  }
  await host.must({ type: 'start' });
  return room;
}

export const ROOMS_1_2 = {
  'creatures-playing': creatures,
  'totals-finished': tableScores,
  'families-playing': families,
  'dice-game': diceGame,
  'awarded-finished': awarded,
  'ending-playing': ending,
};
