// The floor: a bare relay, with no validation or heartbeat. Given a file, it also does the least that
// storing before sending can cost: one write and one sync as often as Beetle Drive's.
import { fdatasyncSync, openSync, writeSync } from 'node:fs';
import { WebSocketServer } from 'ws';
import { announce, Game } from './game.js';

const GROUP_COMMIT_MS = 4;
const RING_BYTES = 4 * 1024 * 1024;

const [path] = process.argv.slice(2);
const file = path ? openSync(path, 'w') : null;
if (path) writeSync(file, Buffer.alloc(RING_BYTES));
const waiting = [];
let position = 0;
let flushedAt = 0;

function send({ room, text }) {
  for (const each of room.sockets) each.send(text);
}

function store(roll) {
  if (waiting.push(roll) > 1) return;
  const wait = flushedAt + GROUP_COMMIT_MS - performance.now();
  if (wait > 0) setTimeout(flush, Math.round(wait));
  else setImmediate(flush);
}

function flush() {
  flushedAt = performance.now();
  const rolls = waiting.splice(0);
  position += writeSync(file, rolls.map(({ text }) => text).join('\n'), position);
  position %= RING_BYTES;
  fdatasyncSync(file);
  rolls.forEach(send);
}

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => announce(server));

server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? { game: new Game(), sockets: [] };
  rooms.set(url, room);
  const seat = room.sockets.push(socket) - 1;
  socket.on('message', (data) => {
    const rolled = JSON.parse(data).type === 'roll' && room.game.roll(seat);
    if (rolled) (path ? store : send)({ room, text: JSON.stringify(rolled) });
  });
});
