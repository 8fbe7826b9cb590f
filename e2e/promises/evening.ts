// Rooms of every kind, played by the stock client. Between them they use every command of release 1.0.
import { arrive, enter, open, play, random } from './stock-client.ts';

/** The server must let a player take over at once. */
export const FLAGS = ['--take-over-after', '0', '--no-rate-limit'];

const DRIVE = { kind: 'drive', rules: 'quick', pace: 0, timer: 0, games: 2 };

/** Seats 1 to 3 are left, after every way of changing who sits where. */
async function shuffleSeats(room) {
  const [host] = room.clients;
  const ann = await arrive(room, 'Ann');
  await arrive(room, 'Zoë 🐞', '=Sam');
  await arrive(room, 'Rude');
  await host.must({ type: 'remove', seat: 4 });
  await host.must({ type: 'add-computers', names: ['Cricket'] });
  await host.must({ type: 'remove', seat: 5 });
  const code = random();
  await ann.must({ type: 'offer', code, seat: 1 });
  await (await arrive(room)).must({ type: 'claim', code });
  const again = await arrive(room, 'Ann');
  await host.must({ type: 'hand-back', seat: 1, to: 6 });
  await again.must({ type: 'rename', seat: 1, name: 'آن' });
  for (const on of [true, false]) await again.must({ type: 'auto-roll', seat: 1, on });
  await host.must({ type: 'reorder', order: [2, 1, 3] });
  await host.must({ type: 'lock', locked: true });
  return again;
}

async function tableFinished(base) {
  const room = await open(base, { kind: 'table' });
  const [host] = room.clients;
  const ann = await shuffleSeats(room);
  await host.must({ type: 'configure', rules: 'tail', headStart: true, everyoneFinishes: true });
  await host.must({ type: 'start' });
  await host.must({ type: 'roll-for', seat: 2, game: 1, n: 0 });
  for (const paused of [true, false]) await host.must({ type: 'pause', paused });
  for (const type of ['leave', 'return']) await ann.must({ type, seat: 1 });
  await play(room);
  await host.must({ type: 'pass-host', seat: 2 });
  await stepIn(room, ann);
  return room;
}

/** The host's device goes, a player takes over, and the host comes back. */
async function stepIn(room, player) {
  const index = room.clients.findIndex(({ you }) => you.seats.includes(2));
  const { socket, token, accepted } = room.clients[index];
  const away = new Promise((resolve) =>
    player.socket.on('presence', ({ host }) => host.online || resolve()),
  );
  socket.close();
  await away;
  await player.must({ type: 'take-over' });
  room.clients[index] = Object.assign(await enter(room.base, room.code, token), { accepted });
}

/** Four rounds are too few for anyone to finish. */
async function playing(base, options, ...devices) {
  const room = await open(base, options);
  for (const names of devices) await arrive(room, ...names);
  await room.clients[0].must({ type: 'start' });
  await play(room, 4);
  return room;
}

const HALL = [
  ['Ann', 'Bob', 'Cy'],
  ['Di', 'Ed', 'Flo', 'Gus'],
];

/** The first game is ended before any roll, so that every table has a tie to roll off. */
async function drivePlaying(base) {
  const room = await open(base, DRIVE);
  const [host] = room.clients;
  for (const names of HALL) await arrive(room, ...names);
  await host.must({ type: 'start' });
  await host.must({ type: 'end' });
  await host.must({ type: 'reorder', order: [1, 2, 3, 4, 5, 6, 7] });
  await host.must({ type: 'move', seat: 1, table: 2 });
  await host.must({ type: 'start' });
  await play(room, 4);
  return room;
}

async function driveFinished(base) {
  const room = await drivePlaying(base);
  await play(room);
  return room;
}

async function dice(base, unrevealed) {
  const room = await open(base, { kind: 'dice', count: 5 });
  const player = await arrive(room, 'Ann', 'Bob');
  await player.must({ type: 'throw', seat: 1, n: 0 });
  await player.must({ type: 'throw', seat: 1, n: 1, hold: [0, 3] });
  await player.must({ type: 'throw', seat: 2, n: 2, count: 9 });
  await player.must({ type: 'reveal' });
  if (unrevealed) await player.must({ type: 'throw', seat: 2, n: 3 });
  return room;
}

/** Each plays a room on the server at `base`, and leaves it as its name says. */
export const ROOMS = {
  'table-finished': tableFinished,
  'table-playing': (base) => playing(base, { kind: 'table', rules: 'american' }, ...HALL),
  'seeded-playing': (base) => playing(base, { kind: 'table', seed: 0 }, HALL[1]),
  'drive-finished': driveFinished,
  'drive-playing': drivePlaying,
  'dice-finished': (base) => dice(base, false),
  'dice-playing': (base) => dice(base, true),
};
