// Everything that leaves the server while a cup is down is recorded, and searched for its faces.
import { io } from 'socket.io-client';
import { expect, test } from 'vitest';
import { eventsIn, is, post, random, transcriptOf } from './promises/stock-client.ts';
import { closing, running } from './support/running.ts';

/** Connects afresh, and adds every packet that it is sent to `heard`. */
async function listen(base, auth, heard: string[], transport = 'websocket') {
  const options = { transports: [transport], forceNew: true, reconnection: false };
  const socket = closing(io(base, { ...options, auth: { v: 1, ...auth } }));
  socket.io.engine.on('packet', ({ data = '' }) => heard.push(Buffer.from(data).toString()));
  const you = await new Promise((resolve) => socket.once('you', resolve));
  /** Resolves once the command is stored or refused, to the refusal's code if it was. */
  const send = (command, id = random()) =>
    new Promise((resolve) => {
      socket.on('reply', (reply) => reply.id === id && resolve(reply.code));
      socket.on(
        'commits',
        (commits) => commits.some(({ ids }) => ids.includes(id)) && resolve(null),
      );
      socket.emit('command', { id, ...command });
    });
  return { you, send };
}

/** Nine faces in a row, in this order or sorted, however they are written. Chance gives that about never. */
const patternOf = (faces: number[]) =>
  new RegExp([faces, faces.toSorted()].map((list) => list.join('\\W{0,3}')).join('|'));

test('a hidden face reaches nobody but its holder', async () => {
  const server = await running({ flags: ['--no-rate-limit'] });
  const { base } = server;
  const [hostToken, annToken, bobToken] = [random(), random(), random()];
  const { code: room } = await (
    await post(`${base}api/rooms`, { token: hostToken, kind: 'dice' })
  ).json();
  const [own, others] = [[], []];
  const asAnn = () => listen(base, { room, token: annToken }, own);
  const everyoneElse = () =>
    Promise.all([
      listen(base, { room, token: hostToken }, others),
      listen(base, { room, token: bobToken, lean: true }, others, 'polling'),
      listen(base, { room }, others),
      listen(base, { room, token: annToken, watch: true }, others),
    ]);
  async function fetchEverything() {
    const parts = ['', '/transcript', '/transcript?game=1', '/transcript?after=3', '/results.csv'];
    for (const path of [
      ...parts.map((part) => `api/rooms/${room}${part}`),
      `r/${room}`,
      'metrics',
    ]) {
      others.push(await (await fetch(base + path)).text());
    }
  }

  const ann = await asAnn();
  const [, early] = await everyoneElse();
  await ann.send({ type: 'join', name: 'Ann', nonce: random() });
  await early.send({ type: 'join', name: 'Bob', nonce: random() });
  await early.send({ type: 'write', seat: 1, row: 0, points: 1 });
  await ann.send({ type: 'shake', seat: 1, count: 9 }, 'annsShake');
  const faces = (await asAnn()).you.cups[1];
  await early.send({ type: 'shake', seat: 2, count: 9 });
  await early.send({ type: 'throw', seat: 2, n: 0, count: 9 });
  await fetchEverything();

  await server.restart();
  const [host, bob] = await everyoneElse();
  expect((await asAnn()).you.cups).toEqual({ 1: faces });
  await bob.send({ type: 'shake', seat: 1, count: 9 }, 'annsShake');
  expect(await bob.send({ type: 'shake', seat: 1, count: 9 })).toBe('not-your-seat');
  expect(await host.send({ type: 'reveal' })).toBe('cups-down');
  const code = random();
  const takings = [
    { type: 'hand-back', seat: 1, to: 2 },
    { type: 'restore', seat: 2 },
    { type: 'offer', seat: 1, code },
    { type: 'claim', code },
    { type: 'remove', seat: 1 },
    { type: 'restore', seat: 1 },
  ];
  for (const command of takings) expect(await host.send(command), command.type).toBeNull();
  expect((await everyoneElse())[0].you).toEqual({ seats: [1], host: true });
  await fetchEverything();
  const sentWhileHidden = [...others, server.output()].join('\n');

  await bob.send({ type: 'lift' });
  await bob.send({ type: 'reveal' });
  const events = eventsIn((await transcriptOf(base, room)).commits);
  expect(events.find(is('lifted')).cups[1]).toEqual(faces);
  expect(sentWhileHidden).toContain('"shaken"');
  expect(sentWhileHidden).not.toMatch(patternOf(faces));
  expect(sentWhileHidden).not.toContain(events.find(is('revealed')).secret);
  // The same search finds the faces wherever they do belong.
  for (const heard of [own, others]) expect(heard.join('\n')).toMatch(patternOf(faces));
});
