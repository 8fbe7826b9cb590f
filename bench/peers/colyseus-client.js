import { Client } from 'colyseus.js';
import { inTurn, PLAYERS } from './game.js';

export async function openTable([base], onRoll) {
  const client = new Client(base.slice(0, -1));
  const rooms = [];
  const join = async (heard) => {
    const room = await (rooms[0] ? client.joinById(rooms[0].roomId) : client.create('beetle'));
    room.onMessage('rolled', heard);
    rooms.push(room);
  };
  while (rooms.length < PLAYERS) await join(onRoll);
  return {
    roll: inTurn(rooms, (room) => room.send('roll')),
    watch: (heard) => join(() => heard(1)),
    close: () => rooms.map((room) => room.connection.close()),
  };
}
