// What a connection weighs, how many can be held, and how soon they are all back after a restart.
import { setTimeout as sleep } from 'node:timers/promises';
import { httpRooms, randomKey } from '@beetle/client';
import { inWaves, must, until } from '@beetle/client/testing/waits';
import { BEETLE } from '../lib/beetle.ts';
import { connect } from '../lib/connect.ts';
import { PLAYERS } from '../lib/contender.ts';
import { judge } from '../lib/figures.ts';
import { Load } from '../lib/load.ts';
import { startBeetle, withDataFolder } from '../lib/subject.ts';
import { compare } from '../lib/trials.ts';

const MANY = 4000;
const MOST = 10_000;
/** Longer than a ping and its time limit, so a link that was not being served would be dropped. */
const HOLD_S = 20;

const rssOf = async ({ servers }: Load) => (await servers[0]?.usage())?.rss ?? Number.NaN;

/** Growth over a server with no clients, once every table has rolled. No collection is forced. */
const weigh = () =>
  Load.on(BEETLE, 0, async (load) => {
    await sleep(500);
    const before = await rssOf(load);
    await load.seat(BEETLE, MANY / PLAYERS);
    await load.steady(1000, 4);
    return ((await rssOf(load)) - before) / 1024 / MANY;
  });

const hold = () =>
  Load.on(BEETLE, MOST / PLAYERS, async (load) => {
    await load.steady(250, HOLD_S);
    const metrics = await (await fetch(`${load.servers[0]?.base}metrics`)).text();
    console.log(
      `Resident with ${MOST} connections: ${((await rssOf(load)) / 2 ** 20).toFixed(0)} MiB`,
    );
    return Number(/^beetle_connections (\d+)/m.exec(metrics)?.[1]);
  });

/** With the product's own client, and so its own back-off. */
async function seatTable(base: string) {
  const opened = await httpRooms(base).open({ token: randomKey(), kind: 'table' });
  if (!opened.ok) throw new Error(opened.message);
  return inWaves(PLAYERS, async () => {
    const player = await connect({ base, room: opened.value.code, token: randomKey() });
    await must(player, { type: 'join', name: 'Player', nonce: randomKey() });
    return player;
  });
}

async function restart(data: string): Promise<number> {
  const first = await startBeetle(data);
  const clients = (await inWaves(MANY / PLAYERS, () => seatTable(first.base))).flat();
  const back = clients.map(async (client) => {
    await until(client, ({ status }) => status === 'offline');
    await until(client, ({ status }) => status === 'online');
  });
  const began = performance.now();
  await first.stop();
  const second = await startBeetle(data, ['--port', new URL(first.base).port]);
  await Promise.all(back);
  const seconds = (performance.now() - began) / 1000;
  for (const client of clients) client.close();
  await second.stop();
  return seconds;
}

await compare([BEETLE], async () => ({
  [`KiB per connection at ${MANY}`]: await weigh(),
  'Seconds from a kill until all are back': await withDataFolder(restart),
}));
judge('connections held', await hold(), { least: MOST });
