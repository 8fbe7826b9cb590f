// Broadcast messages, which are cheaper and sooner here than patches of a schema state.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { announce, Game } from './game.js';

class BeetleRoom extends Room {
  game = new Game();
  seats = new Map();

  onCreate() {
    this.onMessage('roll', (client) => {
      const rolled = this.game.roll(this.seats.get(client.sessionId));
      if (rolled) this.broadcast('rolled', rolled);
    });
  }

  onJoin(client) {
    this.seats.set(client.sessionId, this.seats.size);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('beetle', BeetleRoom);
await server.listen(0, '127.0.0.1');
announce(http);
