import { setTimeout as sleep } from 'node:timers/promises';
import { httpRooms } from '@beetle/client';
import { connect, hostRoom, must, playOut, sitDown, until, Wire } from '@beetle/client/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startBeetle } from './support/server.ts';

/** After the start, twice in a row, mid-game, and with the winning roll under way. */
const KILL_AT_ROLLS = [0, 17, 18, 60, 102];
const KILLS = Number(process.env.BEETLE_TEST_KILLS || 4);
const BUSY_ROOMS = 8;
/** Every kill comes within this long of the rooms getting busy. */
const BUSY_MS = 60;

test('a game survives SIGKILL at several points with no roll lost or doubled', async () => {
  const server = await startBeetle();
  onTestFinished(server.stop);
  const address = await hostRoom(server.base, { seed: 0 });
  const host = await connect(address);
  const spectator = await connect({ ...address, token: undefined });
  const players = [];
  for (const name of ['Ann', 'Bob', 'Cy', 'Di']) players.push(await sitDown(address, name));
  const everyone = [host, spectator, ...players];
  const seen = [];
  for (const client of everyone) {
    onTestFinished(() => client.close());
    client.subscribe((_, commits) => seen.push(...commits));
  }

  // A player dies with the server just as they send the chosen roll, so it may or may not land.
  const kills = [...KILL_AT_ROLLS];
  let restarting = Promise.resolve();
  for (const player of players) {
    const send = player.send.bind(player);
    player.send = async (command) => {
      await restarting;
      const outcome = send(command);
      if (player.view.state.drawn === kills[0]) {
        kills.shift();
        restarting = server.restart();
      }
      return outcome;
    };
  }
  await must(host, { type: 'start' });
  const ends = await Promise.all(everyone.map((client) => playOut(client)));
  await restarting;

  expect(kills).toEqual([]);
  const { commits } = (await httpRooms(server.base).transcript(address.room)).value;
  const rolls = commits.flatMap(({ events }) => events).filter(({ type }) => type === 'rolled');
  expect(rolls.map(({ seat }) => seat)).toEqual(Array.from({ length: 103 }, (_, i) => (i % 4) + 1));
  expect(seen.length).toBeGreaterThan(103);
  for (const commit of seen) expect(commit).toEqual(commits[commit.seq - 1]);
  for (const { state } of ends) {
    expect(state.game.winner).toEqual({ seat: 3, turns: 26 });
    expect(state).toEqual(ends[0].state);
  }
});

/** Commits for as long as the server answers. Resolves with its client once that has begun. */
async function keepCommitting(address) {
  const wire = new Wire(address);
  let sent = 0;
  const send = () => wire.ask({ type: 'lock', locked: ++sent % 2 === 1 });
  sent = Number((await wire.first('snapshot')).state.locked);
  expect(await send()).toHaveProperty('seq');
  wire.socket.on('commits', send);
  void send();
  return wire;
}

test(`${KILLS} kills among busy rooms lose no commit that anyone saw`, {
  timeout: 300_000 + KILLS * 5000,
}, async () => {
  const server = await startBeetle({ flags: ['--no-rate-limit'] });
  onTestFinished(server.stop);
  const rooms = [];
  while (rooms.length < BUSY_ROOMS) rooms.push({ address: await hostRoom(server.base), seen: [] });
  for (let kill = 0; kill < KILLS; kill++) {
    const wires = await Promise.all(rooms.map(({ address }) => keepCommitting(address)));
    await sleep((kill * 37) % BUSY_MS);
    await server.restart(() => Promise.all(wires.map((wire) => wire.first('disconnect'))));
    for (const [index, { seen }] of rooms.entries()) seen.push(...wires[index].commits);
  }
  for (const { address, seen } of rooms) {
    const { commits } = (await httpRooms(server.base).transcript(address.room)).value;
    expect(seen.length).toBeGreaterThanOrEqual(KILLS);
    expect(seen.map(({ seq }) => commits[seq - 1])).toEqual(seen);
  }
});

test('after a restart, a repeat is still a repeat and a seat is still its holder’s', async () => {
  const server = await startBeetle();
  onTestFinished(server.stop);
  const address = await hostRoom(server.base);
  const join = { id: 'joining', type: 'join', name: 'Ann' };
  await new Wire(address).ask(join);
  await server.restart();
  const wire = new Wire(address);
  expect(await wire.ask(join)).toEqual({ id: 'joining', ok: true });
  expect(wire.all('you')).toEqual([{ seats: [1], host: true }]);
});

test('clients come back by themselves after an orderly stop too', async () => {
  const server = await startBeetle();
  onTestFinished(server.stop);
  const host = await connect(await hostRoom(server.base));
  onTestFinished(() => host.close());
  expect(await server.kill('SIGTERM')).toBe(0);
  await until(host, ({ status }) => status === 'offline');
  const joining = host.send({ type: 'join', name: 'Ann' });
  await server.restart();
  expect(await joining).toEqual({ ok: true });
});
