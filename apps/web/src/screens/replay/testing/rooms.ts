export { TestDrive } from '../../../../../../packages/engine/src/testing/drive.ts';
export { HOST, holder, TestRoom } from '../../../../../../packages/engine/src/testing/room.ts';

/** Makes up to `count` rolls at a single table, and stops early if the race is settled. */
export function rollOn(room, count) {
  for (let i = 0; i < count && !room.state.game.winner; i++) room.roll();
  return room;
}
