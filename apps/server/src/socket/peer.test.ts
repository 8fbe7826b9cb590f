import { once } from 'node:events';
import { createServer } from 'node:http';
import { Wire } from '@beetle/client/testing';
import { Server } from 'socket.io';
import { expect, test, vi } from 'vitest';
import { closing } from '../testing/server.ts';
import { Backlog, DEFLATES_PER_TURN, SocketPeer } from './peer.ts';

/** Payload lengths on both sides of each change in a frame's header, in bytes and not characters. */
const LENGTHS = [126, 65_536].flatMap((edge) => Array.from({ length: 8 }, (_, i) => edge - 24 + i));

test.each([['websocket'], ['polling'], ['polling', 'websocket']])(
  'a peer’s messages and plain emits reach a client whole and in order over %s %s',
  async (...transports) => {
    const http = createServer().listen(0, '127.0.0.1');
    const io = closing(new Server(http));
    await once(http, 'listening');
    const wire = closing(
      new Wire({ base: `http://127.0.0.1:${http.address().port}` }, { transports }),
    );
    const [socket] = await once(io, 'connection');
    const emit = vi.spyOn(socket, 'emit');
    const send = (payload) =>
      new SocketPeer(socket, new Backlog()).send({ name: 'commits', payload });
    const sent = [];
    for (const length of LENGTHS) {
      const [alone, ...burst] = ['a', 'b', 'c', 'd'].map((letter) => `🐞${letter.repeat(length)}`);
      send(alone);
      socket.emit('commits', burst[0]);
      socket.emit('commits', burst[1]);
      send(burst[2]);
      sent.push(alone, ...burst);
      await wire.until(() => wire.all('commits').length === sent.length);
    }
    expect(wire.all('commits')).toEqual(sent);
    if (transports.length === 1)
      expect(emit.mock.calls.length < sent.length).toBe(transports[0] === 'websocket');
  },
);

test('more than the system can take at once arrives whole and in order', async () => {
  const http = createServer().listen(0, '127.0.0.1');
  const io = closing(new Server(http));
  await once(http, 'listening');
  const wire = closing(new Wire({ base: `http://127.0.0.1:${http.address().port}` }));
  const [socket] = await once(io, 'connection');
  await new Promise((connected) => wire.socket.once('connect', connected));
  const sent = Array.from({ length: 40 }, (_, n) => String(n).repeat(300_000));
  for (const payload of sent)
    new SocketPeer(socket, new Backlog()).send({ name: 'commits', payload });
  expect(socket.conn.transport.socket._socket.writableLength).toBeGreaterThan(0);
  await wire.until(() => wire.all('commits').length === sent.length);
  expect(wire.all('commits').join() === sent.join()).toBe(true);
});

test('a hall’s messages are compressed a few in each turn, and each phone’s stay in order', async () => {
  const backlog = new Backlog();
  const written = Array.from({ length: 200 }, () => []);
  const sent = written.map((frames, phone) => {
    const _socket = { write: (frame) => frames.push(frame) };
    const socket = { readyState: 1, extensions: 'permessage-deflate', _socket };
    const peer = new SocketPeer(
      { conn: { writeBuffer: [], transport: { socket } } },
      backlog,
      true,
    );
    const messages = [`${phone}`.repeat(200), 'short'].map((payload) => ({ name: 'you', payload }));
    for (const message of messages) peer.send(message);
    return messages;
  });
  expect(written.filter(({ length }) => length > 0)).toHaveLength(DEFLATES_PER_TURN);
  await vi.waitFor(() => expect(written.flat()).toHaveLength(400));
  expect(written).toEqual(sent.map(([long, short]) => [long.deflated, short.encoded]));
});
