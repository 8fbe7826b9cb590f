// What a hall's phones receive, and how they fare on a wifi that has little to spare.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '@beetle/client';
import { inWaves, must, until } from '@beetle/client/testing/waits';
import { DRIVE_DEFAULTS } from '@beetle/engine';
import { SqliteStore } from '@beetle/server';
import { io } from 'socket.io-client';
import { connect } from '../lib/connect.ts';
import { judge, median, quantile } from '../lib/figures.ts';
import { DRIVE, keepRolling, storeDrive } from '../lib/hall.ts';
import { startBeetle, withDataFolder } from '../lib/subject.ts';
import { AccessPoint } from './access-point.ts';
import { keepDrawing } from './drawing.ts';

const MEASURE_S = 24;
const INTERVAL_S = 5;
/** Half of what 60 phones would need if each were sent the whole hall, compressed. */
const POOR_BYTES_PER_S = 79_000 / 8;
/** These few are sent every commit promptly, as a stock client is. */
const EAGER = 12;

interface Hall {
  readonly base: string;
  readonly host: Connection;
  /** Of everyone but the host, whose laptop is not on the wifi. */
  readonly tokens: readonly string[];
  readonly wifi: AccessPoint;
}

/** A drive at the default pace, with all but `left` of its nine games behind it. */
const inHall = (players: number, left: number, trial: (hall: Hall) => Promise<void>) =>
  withDataFolder(async (data) => {
    const drive = await storeDrive(new SqliteStore(data), players, 9, 9 - left);
    const [token = '', ...tokens] = drive.tokens;
    const server = await startBeetle(data);
    const { base } = server;
    const [host, wifi] = [
      await connect({ base, room: DRIVE, token }),
      await AccessPoint.before(base),
    ];
    await must(host, { type: 'configure', pace: DRIVE_DEFAULTS.pace });
    keepRolling(host, () => {});
    await trial({ base, host, tokens, wifi });
    host.close();
    wifi.close();
    await server.stop();
  });

const seat = (base: string, tokens: readonly string[], delays: number[], lean = true) =>
  inWaves(tokens.length, async (n) => {
    const phone = await connect({ base, room: DRIVE, token: tokens[n], lean });
    keepRolling(phone, (ms) => delays.push(ms));
    return phone;
  });

/** Bytes a second through each, once the start has passed. */
async function ratesOf(points: readonly AccessPoint[]): Promise<number[]> {
  await sleep(4000);
  const before = points.map(({ bytes }) => bytes);
  await sleep(MEASURE_S * 1000);
  return points.map(({ bytes }, index) => (bytes - (before[index] ?? 0)) / MEASURE_S);
}

const kilobits = (bytes: number): string => `${((bytes * 8) / 1000).toFixed(0)} kbit/s`;

let inSmallHall = 0;
await inHall(20, 1, async ({ host, tokens, wifi }) => {
  const phones = await seat(wifi.base, tokens, []);
  await must(host, { type: 'start' });
  const [all = 0] = await ratesOf([wifi]);
  inSmallHall = all / phones.length;
  for (const phone of phones) phone.close();
});

await inHall(200, 1, async ({ base, host, tokens, wifi }) => {
  const [lean, eager]: [number[], number[]] = [[], []];
  const phones = await seat(wifi.base, tokens.slice(EAGER), lean);
  const others = await seat(base, tokens.slice(0, EAGER), eager, false);
  const [plain, arrival] = [await AccessPoint.before(base), await AccessPoint.before(base)];
  const auth = { v: 1, room: DRIVE, token: tokens[0] };
  const stock = io(plain.base, { auth, transports: ['websocket'], query: { deflate: false } });
  await must(host, { type: 'start' });
  const [all = 0, uncompressed = 0] = await ratesOf([wifi, plain]);
  const late = await connect({ base: arrival.base, room: DRIVE, token: tokens[0] });
  const each = all / phones.length;
  console.log(
    `200 phones need ${kilobits(each * 200)}, and uncompressed ${kilobits(uncompressed * 200)}`,
  );
  console.log(
    `Own roll, median: ${median(lean).toFixed(0)} ms, and eager ${median(eager).toFixed(0)}`,
  );
  judge('a phone’s bytes a second', each, { most: 200 });
  judge('the same against a hall of 20', each / inSmallHall, { most: 1.3 });
  judge('kB to connect in the ninth game', arrival.bytes / 1000, { most: 10 });
  judge('own roll against eager, at the median', median(lean) / median(eager), { most: 1.25 });

  // By now the beetles have bodies, and parts are coming as fast as they ever do.
  await must(host, { type: 'configure', drawing: true });
  for (const phone of phones) keepDrawing(phone, wifi.base);
  const [drawing = 0] = await ratesOf([wifi]);
  if (host.view.state?.phase !== 'playing') throw new Error('The game was won too soon.');
  console.log(`Drawing every part, 200 phones need ${kilobits((drawing / phones.length) * 200)}`);
  judge(
    'a drawing phone’s bytes against every commit uncompressed',
    drawing / phones.length / uncompressed,
    {
      most: 1 / 3,
    },
  );
  for (const client of [...phones, ...others, stock, late, plain, arrival]) client.close();
});

await inHall(61, 2, async ({ host, tokens, wifi }) => {
  const delays: number[] = [];
  const phones = await seat(wifi.base, tokens, delays);
  let drops = 0;
  for (const phone of phones)
    void until(phone, ({ status }) => status === 'offline').then(() => drops++);
  await must(host, { type: 'start' });
  const [need = 0] = await ratesOf([wifi]);
  wifi.bytesPerSecond = POOR_BYTES_PER_S;
  delays.length = 0;
  await until(host, ({ state }) => state?.phase === 'finished');
  const wonAt = performance.now();
  const hasScores = ({ state }: Connection['view']) => state?.phase === 'finished';
  await Promise.all(phones.map((phone) => until(phone, hasScores)));
  const scoresS = (performance.now() - wonAt) / 1000;
  const scoresOf = ({ view: { state } }: Connection) =>
    JSON.stringify(state?.kind === 'drive' && state.results);
  if (phones.some((phone) => scoresOf(phone) !== scoresOf(host))) {
    throw new Error('A phone has the wrong scores.');
  }
  await sleep(INTERVAL_S * 1000);
  await must(host, { type: 'start' });
  await sleep(MEASURE_S * 1000);
  console.log(
    `\n60 phones need ${kilobits(need)}. On ${kilobits(POOR_BYTES_PER_S)}, over ${delays.length} rolls:`,
  );
  console.log(
    `Own roll: ${[0.5, 0.99].map((q) => quantile(delays, q).toFixed(0)).join(' ms, p99 ')} ms`,
  );
  judge('seconds from a win until every phone has the scores', scoresS, { most: 3 });
  judge('slowest own roll, ms', Math.max(...delays), { most: 2000 });
  judge('phones dropped', drops, { most: 0 });
  for (const phone of phones) phone.close();
});
