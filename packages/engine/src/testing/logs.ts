import { TestDrive } from './drive.ts';
import { HOST, holder, TestRoom } from './room.ts';

const commitsOf = (room) => JSON.parse(JSON.stringify(room.commits));

function table(options) {
  const room = new TestRoom(options).seat(3).start();
  for (let i = 0; i < 10; i++) room.roll();
  room.seat(1).must(holder(2), { type: 'leave', seat: 2 });
  room.roll();
  room.must(holder(2), { type: 'return', seat: 2 });
  room
    .playOut()
    .must(HOST, { type: 'configure', rules: 'quick', headStart: true, everyoneFinishes: true });
  return commitsOf(room.start().playOut());
}

function abandoned() {
  const room = new TestRoom().seat(2).start();
  for (let i = 0; i < 20; i++) room.roll();
  room.must(HOST, { type: 'end' });
  return commitsOf(room);
}

function drive() {
  const room = new TestDrive({ rules: 'quick' }).seat(10).start().playOut().seat(1);
  room.must(HOST, { type: 'move', seat: 1, table: 3 });
  room.start().round();
  room.must(HOST, { type: 'end' });
  return commitsOf(room);
}

function dice() {
  const room = new TestRoom({ kind: 'dice' }).seat(2);
  for (let n = 0; n < 12; n++) {
    const seat = (n % 2) + 1;
    room.must(holder(seat), {
      type: 'throw',
      seat,
      n,
      ...(n % 3 ? { hold: [1] } : { count: 3 + (n % 4) }),
    });
    if (n % 6 === 5) room.must(HOST, { type: 'reveal' });
  }
  return commitsOf(room);
}

/** Honest logs of every kind, with every secret revealed. Each call gives a fresh copy. */
export const LOGS = {
  table: () => table(),
  seeded: () => table({ seed: 42 }),
  abandoned,
  drive,
  dice,
};

export const eventsOf = (commits, ...types) =>
  commits.flatMap(({ events }) => events).filter(({ type }) => types.includes(type));
