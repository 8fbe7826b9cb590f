import boardgame from 'boardgame.io/dist/cjs/server.js';
import { game } from './boardgame-game.js';
import { announce } from './game.js';

// Its own `run` cannot be told to listen on loopback alone.
const { app, db } = boardgame.Server({ games: [game], origins: [] });
await db.connect();
app.server.listen(0, '127.0.0.1', () => announce(app.server));
