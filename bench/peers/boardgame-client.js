import { randomUUID } from 'node:crypto';
import boardgame from 'boardgame.io/dist/cjs/client.js';
import multiplayer from 'boardgame.io/dist/cjs/multiplayer.js';
import { game } from './boardgame-game.js';
import { inTurn, PLAYERS } from './game.js';

export async function openTable([server], onRoll) {
  const matchID = randomUUID();
  const socketOpts = { transports: ['websocket'], forceNew: true };
  const clients = [];
  while (clients.length < PLAYERS) {
    const client = boardgame.Client({
      game,
      matchID,
      numPlayers: PLAYERS,
      playerID: String(clients.length),
      multiplayer: multiplayer.SocketIO({ server, socketOpts }),
      debug: false,
    });
    clients.push(client);
    await follow(client, onRoll);
  }
  return {
    roll: inTurn(clients, (client) => client.moves.roll()),
    watch: () => Promise.reject(new Error('Spectators are not measured on boardgame.io.')),
    close: () => clients.map((client) => client.stop()),
  };
}

/** Resolves once the client has the match's state. Each later turn is a roll. */
function follow(client, onRoll) {
  let turn = 1;
  return new Promise((synced) => {
    client.subscribe((state) => {
      if (!state) return;
      synced();
      if (state.ctx.turn <= turn) return;
      turn = state.ctx.turn;
      // Its store may not be dispatched to from one of its own listeners.
      queueMicrotask(onRoll);
    });
    client.start();
  });
}
