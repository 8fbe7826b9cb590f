import { readdirSync } from 'node:fs';
import { httpRooms } from '@beetle/client';
import { connect, hostRoom, must, playOut, sitDown, until } from '@beetle/client/testing';
import { follow } from '@beetle/client/testing/following';
import { applyCommit, audit } from '@beetle/engine';
import { freePort } from '@beetle/server/testing/redis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startCluster } from './support/cluster.ts';
import { beetle, expectOneLine } from './support/program.ts';

async function roomAcross(size, options) {
  const cluster = await startCluster(size);
  const clients = [];
  onTestFinished(() => {
    for (const client of clients) client.close();
    return cluster.stop();
  });
  const address = await hostRoom(cluster.nodes[0].base, options);
  const at = (index) => ({ ...address, base: cluster.nodes[index % size].base });
  const keep = async (connecting) => clients.at(clients.push(await connecting) - 1);
  return {
    ...cluster,
    address,
    clients,
    host: await keep(connect(address)),
    sit: (index) => keep(sitDown(at(index), `Player ${index + 1}`)),
    watch: (index) => keep(connect({ ...at(index), token: undefined })),
  };
}

/** Waits for two more rolls. False if the game ends first. */
async function playsOn(client) {
  const { drawn } = client.view.state;
  const over = ({ state }) => state.phase !== 'playing';
  return !over(await until(client, (view) => over(view) || view.state.drawn >= drawn + 2));
}

test.each([
  ['table', { seed: 0 }, 3],
  ['drive', { pace: 700 }, 15],
])('a %s over three nodes outlives their deaths and Redis’s', async (kind, options, people) => {
  const { redis, nodes, address, clients, host, sit, watch } = await roomAcross(3, {
    kind,
    timer: 200,
    ...options,
  });
  const players = [];
  while (players.length < people) players.push(await sit(players.length));
  await must(host, { type: 'add-computers', names: ['Robo'] });
  await Promise.all([1, 2].map(watch));
  const expectAllFollowed = follow(clients);
  const [, ...active] = players;
  const begin = async () => {
    await must(host, { type: 'start' });
    const { number } = host.view.state.game;
    return { ended: Promise.all(active.map((player) => playOut(player, number))) };
  };

  let game = await begin();
  for (const victim of [nodes[0], nodes[1], redis, nodes[2], nodes[0]]) {
    // The timer plays on during a restart, so on a slow machine a game may not last for them all.
    while (!(await playsOn(host))) game = await game.ended.then(begin);
    await victim.restart();
  }
  await game.ended;

  const { commits } = (await httpRooms(nodes[1].base).transcript(address.room)).value;
  await expectAllFollowed(commits);
  // The audit finds any roll that is lost, doubled or out of turn.
  expect(audit(commits).fault).toBeNull();
  const rollers = commits.flatMap(({ events }) => events).map(({ by }) => by);
  expect(rollers).toEqual(expect.arrayContaining(['timer', 'auto']));
  if (kind !== 'table') return;
  const end = commits.findIndex(({ events }) => events.some(({ type }) => type === 'ended'));
  const first = commits.slice(0, end + 1).reduce(applyCommit, null);
  expect([first.game.winner, first.drawn]).toEqual([{ seat: 3, turns: 26 }, 103]);
});

test('while Redis is down, a roll is refused as retryable and the node is unhealthy', async () => {
  const { redis, nodes, host, sit } = await roomAcross(1, {});
  const health = async () => (await fetch(`${nodes[0].base}healthz`)).status;
  const ann = await sit(0);
  await must(host, { type: 'start' });
  await redis.kill();
  const rolling = ann.send({ type: 'roll', seat: 1, game: 1, n: 0 });
  expect((await until(ann, ({ refusal }) => refusal)).refusal).toMatchObject({
    code: 'unavailable',
    retry: true,
  });
  expect([await health(), ann.view.state.drawn]).toEqual([503, 0]);
  await redis.restart();
  expect([await rolling, ann.view.state.drawn]).toEqual([{ ok: true }, 1]);
  await vi.waitFor(async () => expect(await health()).toBe(200), 20_000);
  expect(readdirSync(nodes[0].data).sort()).toEqual([
    'control.key',
    expect.stringMatching(/^server-\d+\.lock$/),
    'server.json',
  ]);
});

test('presence adds up across nodes, and again after one dies', async () => {
  const { nodes, host, sit, watch } = await roomAcross(3, {});
  for (const index of [0, 1, 2]) await sit(index);
  const [last] = await Promise.all([1, 2, 2, 0].map(watch));
  const shows = (client, online, watching) =>
    until(
      client,
      ({ presence }) => `${presence?.online} ${presence?.watching}` === `${online} ${watching}`,
    );
  await shows(host, [1, 2, 3], 4);
  expect((await shows(last, [1, 2, 3], 4)).presence.host.online).toBe(true);
  await nodes[2].kill();
  await shows(host, [1, 2], 2);
  await nodes[0].kill();
  expect((await shows(last, [2], 1)).presence.host.online).toBe(false);
});

test('a Redis that cannot be reached gets one line, without the password', async () => {
  const serve = (url) => beetle(['serve', '--host', '127.0.0.1', '--port', '0', '--redis', url]);
  const address = `127.0.0.1:${await freePort()}`;
  const results = [await serve(`redis://:hunter2@${address}`), await serve(`:hunter2@${address}`)];
  expectOneLine(results[0], 1, `Cannot use Redis at ${address}`);
  expectOneLine(results[1], 2, 'redis://localhost:6379');
  expect(JSON.stringify(results)).not.toContain('hunter2');
});
