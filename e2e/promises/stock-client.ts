// A program as someone outside would write it for protocol version 1. It imports nothing of ours, so
// it cannot follow a change. If it stops working, mend the server.
import { randomBytes } from 'node:crypto';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

export const random = () => randomBytes(18).toString('base64url');

export const eventsIn = (commits) => commits.flatMap(({ events }) => events);

export const transcriptOf = async (base, code, query = '') =>
  (await fetch(`${base}api/rooms/${code}/transcript${query}`)).json();

export const post = (url, body) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

/** Connects with Socket.IO's defaults, and resolves once the room has said what the token holds. */
export async function enter(base, room, token) {
  const socket = io(base, { auth: { v: 1, room, token }, forceNew: true, reconnection: false });
  onTestFinished(() => void socket.close());
  const waiting = new Map();
  const client = {
    token,
    socket,
    /** The types of the commands that `must` has had accepted. */
    accepted: [],
    /** Resolves with the commit that carries the command, or else its reply. */
    send: ({ id = random(), ...command }) =>
      new Promise((resolve) => {
        waiting.set(id, resolve);
        socket.emit('command', { id, ...command });
      }),
    async must(command) {
      const answer = await client.send(command);
      if (answer.ok === false) throw new Error(`${command.type}: ${answer.message}`);
      client.accepted.push(command.type);
      return answer;
    },
  };
  socket.on('snapshot', (snapshot) => Object.assign(client, { snapshot }));
  socket.on('you', (you) => Object.assign(client, { you }));
  socket.on('reply', (reply) => waiting.get(reply.id)?.(reply));
  socket.on('commits', (commits) => {
    for (const commit of commits) for (const id of commit.ids) waiting.get(id)?.(commit);
  });
  await new Promise((resolve, reject) => socket.once('you', resolve).once('connect_error', reject));
  return client;
}

/** Opens a room. Its first client is the host. */
export async function open(base, options) {
  const token = random();
  const { code } = await (await post(`${base}api/rooms`, { token, ...options })).json();
  return { base, code, clients: [await enter(base, code, token)] };
}

/** Seats each name on one new device. */
export async function arrive(room, ...names) {
  const client = await enter(room.base, room.code, random());
  room.clients.push(client);
  for (const name of names) await client.must({ type: 'join', name, nonce: random() });
  return client;
}

/** Tries every seat in order, round after round, until the game ends or the rounds run out. */
export async function play({ base, code, clients }, rounds = 1000) {
  const commits = [];
  for (let round = 0; round < rounds; round++) {
    commits.push(...(await transcriptOf(base, code, `?after=${commits.length}`)).commits);
    const events = eventsIn(commits);
    const [started, ...since] = events.slice(events.findLastIndex(is('started')));
    if (since.some(is('ended'))) return;
    const rolls = started.order.map((seat) => {
      const n = since.filter(is('rolled')).filter((roll) => roll.seat === seat).length;
      const holder = clients.find(({ you }) => you.seats.includes(seat));
      // A paper player may have no device.
      return holder?.send({ type: 'roll', seat, game: started.game, n });
    });
    const answers = await Promise.all(rolls);
    if (answers.every((answer) => !answer || answer.ok === false))
      throw new Error(JSON.stringify(answers));
  }
}

/** A saved transcript as it is served now: in format 3, with each seat's last name, or none once removed. */
export function asServedNow(transcript) {
  const copy = { ...structuredClone(transcript), format: 3 };
  const events = eventsIn(copy.commits).filter((each) => 'name' in each || is('removed')(each));
  const last = new Map(events.map(({ seat, name = '' }) => [seat, name]));
  for (const event of events) if ('name' in event) event.name = last.get(event.seat);
  return copy;
}

export const is = (type) => (event) => event.type === type;
