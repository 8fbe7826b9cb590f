import { describe, expect, test } from 'vitest';
import { audit } from '../audit/audit.ts';
import { standingsOf } from '../kinds/drive/standings.ts';
import { TestDrive } from '../testing/drive.ts';
import { HOST, holder, TestRoom } from '../testing/room.ts';
import { MAX_LEFT } from './removal.ts';
import { MAX_JOINS_EACH } from './seats.ts';
import { personOf } from './state.ts';
import { holdingsOf } from './vault.ts';

const held = (room, who) => holdingsOf(room.state, room.room.vault, who);
const rowOf = (drive, seat) => standingsOf(drive.state).find((row) => row.seat === seat);
const handBack = (seat, to) => ({ type: 'hand-back', seat, to });

describe('a hand-back', () => {
  test('makes one person of two seats, with the wins of both', () => {
    const room = new TestRoom().seat(1).start().playOut();
    room.must(holder(1), { type: 'leave', seat: 1 });
    room.must('new phone', { type: 'join', name: 'Player 1' });
    expect(room.state.seats[0].name).toBe('Player 1 (2)');
    room.start().playOut().must(HOST, handBack(1, 2));
    expect(room.state).toMatchObject({ left: [], game: { winner: { seat: 1 } } });
    expect([room.state.wins, held(room, 'new phone').seats]).toEqual([{ 1: 2 }, [1]]);
    expect(personOf(room.state, 2).name).toBe('Player 1');
  });

  test('takes the newer seat’s score in each game that it played, and can be undone', () => {
    const drive = new TestDrive().seat(5).start().playOut().seat(1).start().playOut();
    const [before, old, fresh] = [standingsOf(drive.state), rowOf(drive, 2), rowOf(drive, 6)];
    drive.must(HOST, handBack(2, 6));
    expect(rowOf(drive, 2).scores).toEqual([old.scores[0], fresh.scores[1]]);
    drive.must(HOST, { type: 'restore', seat: 6 });
    expect(standingsOf(drive.state)).toEqual(before);
    expect([2, 6].map((seat) => held(drive, holder(seat)).seats)).toEqual([[2], [6]]);
  });

  test('in mid-game carries on the beetle with its own dice', () => {
    const play = (handsBack) => {
      const room = new TestRoom().seat(2);
      room.must(holder(1), { type: 'leave', seat: 1 });
      room.start();
      for (let i = 0; i < 9; i++) room.roll();
      if (handsBack) room.must(HOST, handBack(1, 2));
      return room.playOut();
    };
    const [plain, merged] = [play(false), play(true)];
    expect(merged.state.game.winner).toEqual({ ...plain.state.game.winner, seat: 1 });
    expect(audit(merged.commits).fault).toBeNull();
  });

  test('needs a newer reader only if the seat that goes had played', () => {
    const room = new TestRoom().seat(2).start().seat(1);
    expect(room.must(HOST, handBack(1, 3))[1].merged).toBeUndefined();
    expect(room.must(HOST, handBack(1, 2))[1].merged).toBe(true);
    expect(room.send(HOST, { type: 'restore', seat: 3 }).code).toBe('undo-order');
  });
});

describe('a removal', () => {
  test('is undone with the beetle that was being drawn, even after its game', () => {
    const drive = new TestDrive().seat(2).start();
    while (!drive.state.game.tables[0].players[0].parts.body) drive.round();
    const drawn = Object.values(drive.state.game.tables[0].players[0].parts);
    drive.must(HOST, { type: 'remove', seat: 1 });
    expect(held(drive, HOST).restorable).toEqual([{ id: 1, name: 'Player 1' }]);
    expect(held(drive, holder(2))).toEqual({ seats: [2], host: false });
    drive.playOut().must(HOST, { type: 'restore', seat: 1 });
    expect(rowOf(drive, 1)).toMatchObject({ name: 'Player 1', scores: [drawn.length] });
    expect(held(drive, holder(1))).toEqual({ seats: [1], host: false });
  });

  test('of one of two on a tablet does not bar it when the other moves to a phone', () => {
    const room = new TestRoom().seat(1);
    room.must(holder(1), { type: 'join', name: 'Twin' });
    room.must(HOST, { type: 'remove', seat: 2 });
    room.must(holder(1), { type: 'offer', seat: 1, code: 'code' });
    room.must('phone', { type: 'claim', code: 'code' });
    expect(held(room, holder(1))).toEqual({ seats: [], host: false });
  });

  test('cannot be undone by a log in which it never happened', () => {
    const room = new TestRoom().seat(1);
    const events = [{ type: 'restored', seat: 2, name: 'Nobody', left: false }];
    const forged = [...room.commits, { seq: 3, at: room.now, ids: [], events }];
    expect(audit(forged).fault).toMatchObject({ code: 'rules', seq: 3 });
  });
});

test('a guest who comes and goes without end neither closes the room nor swells it', () => {
  const room = new TestRoom().seat(1).start().playOut();
  room.must(holder(1), { type: 'leave', seat: 1 });
  for (let i = 0; i < MAX_JOINS_EACH; i++) {
    const [{ seat }] = room.must('pest', { type: 'join', name: `Pest ${i}` });
    room.must('pest', { type: 'leave', seat });
  }
  expect(room.send('pest', { type: 'join', name: 'Pest' }).code).toBe('too-many-joins');
  expect(room.send('newcomer', { type: 'join', name: 'New' }).ok).toBe(true);
  expect([room.state.left.length, room.state.left[0].id]).toEqual([MAX_LEFT, 1]);
  expect([room.state.removed, audit(room.commits).fault]).toEqual([[], null]);
});
