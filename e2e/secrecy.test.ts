import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomKey } from '@beetle/client';
import { connect, hostRoom, must, playOut, Wire } from '@beetle/client/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startBeetle } from './support/server.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

test('nothing the server sends or prints holds a token, its hash or an unrevealed secret', async () => {
  const server = await startBeetle({ flags: ['--no-rate-limit'] });
  onTestFinished(server.stop);
  const address = await hostRoom(server.base);
  const tokens = [address.token, randomKey()];
  const wires = [];
  const bodies = [];

  /** Everything that can be learned so far, by any kind of client, right or wrong. */
  const overhear = async () => {
    for (const token of [...tokens, undefined, `${tokens[1]}!`]) {
      const wire = new Wire({ ...address, token });
      wires.push(wire);
      await Promise.race([wire.first('presence'), wire.first('connect_error')]);
      if (wire.socket.connected) await wire.ask({ type: token, seat: token, token });
    }
    const { room } = address;
    const paths = [`api/rooms/${room}`, `api/rooms/${room}/transcript`, `r/${room}`, 'api/site'];
    const posts = [
      `{"token":"${tokens[1]}"`,
      JSON.stringify({ token: tokens[1], kind: tokens[1] }),
    ];
    const responses = await Promise.all([
      ...paths.map((path) => fetch(server.base + path)),
      ...posts.map((body) => fetch(`${server.base}api/rooms`, { method: 'POST', body })),
    ]);
    for (const response of responses) bodies.push([...response.headers], await response.text());
    return JSON.stringify([wires.map(({ messages }) => messages), bodies, server.output()]);
  };

  const players = await Promise.all(tokens.map((token) => connect({ ...address, token })));
  onTestFinished(() => {
    for (const client of [...players, ...wires]) client.close();
  });
  for (const player of players)
    await must(player, { type: 'join', name: 'Sam', nonce: randomKey() });
  const heard = [];
  for (const game of [1, 2]) {
    await must(players[0], { type: 'start' });
    heard.push(await overhear());
    await Promise.all(players.map((player) => playOut(player, game)));
  }
  heard.push(await overhear());

  const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name)));
  const stored = Buffer.concat(files).toString('latin1');
  const secrets = [/"root":"(\w+)"/.exec(stored)[1]];
  while (secrets.length < 1000) secrets.unshift(sha256(secrets[0]));
  for (const [gamesEnded, text] of heard.entries()) {
    const revealed = secrets.filter((secret) => text.includes(secret));
    expect(revealed).toEqual(secrets.slice(0, gamesEnded));
  }
  for (const token of tokens) {
    expect(heard[2]).not.toContain(token);
    expect(heard[2]).not.toContain(sha256(token));
    expect([stored.includes(token), stored.includes(sha256(token))]).toEqual([false, true]);
  }
});
