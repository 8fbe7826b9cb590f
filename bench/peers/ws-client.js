import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { inTurn, PLAYERS } from './game.js';

export async function openTable([base], onRoll) {
  const url = base.replace('http', 'ws') + randomUUID();
  const sockets = [];
  const connect = async (heard) => {
    const socket = new WebSocket(url).on('error', () => {});
    sockets.push(socket.on('message', (data) => heard(JSON.parse(data))));
    await once(socket, 'open');
  };
  while (sockets.length < PLAYERS) await connect(onRoll);
  return {
    roll: inTurn(sockets, (socket) => socket.send('{"type":"roll"}')),
    watch: (heard) => connect(() => heard(1)),
    close: () => sockets.map((socket) => socket.terminate()),
  };
}
