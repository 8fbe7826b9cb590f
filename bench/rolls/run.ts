// What a roll costs, beside the same game on other servers that store nothing.
import { BEETLE } from '../lib/beetle.ts';
import type { Contender } from '../lib/contender.ts';
import { judge, median } from '../lib/figures.ts';
import { Load } from '../lib/load.ts';
import { installPeers } from '../lib/peers.ts';
import { standardTrial } from '../lib/standard.ts';
import { compare, ROLLS_PER_SECOND } from '../lib/trials.ts';

const MANY_ROOMS = 2000;
/** Every seat has rolled by then. */
const MANY_WARM_UP_S = 8;
/** One whole round of pings. */
const MANY_STEADY_S = 10;

const cpu = 'CPU µs per roll';

const manyRooms = (contender: Contender) =>
  Load.on(contender, MANY_ROOMS, async (load) => {
    await load.steady(ROLLS_PER_SECOND, MANY_WARM_UP_S);
    const { cpuMicros, rolls } = await load.steady(ROLLS_PER_SECOND, MANY_STEADY_S);
    return { [cpu]: cpuMicros / rolls };
  });

const oneFamily = (contender: Contender) =>
  Load.on(contender, 1, async (load) => ({ 'p50 ms': median((await load.steady(10, 5)).delays) }));

const { ws, colyseus, boardgame } = await installPeers();
const of = await compare([BEETLE, colyseus, boardgame, ws], standardTrial);
const againstColyseus = (figure: Parameters<typeof of>[1]) =>
  of(BEETLE, figure) / of(colyseus, figure);
judge('event loop’s CPU per roll against Colyseus', againstColyseus('On the event loop'), {
  most: 1,
});
judge('the same, warm', againstColyseus('Event loop, warm'), { most: 1 });
judge('whole process’s CPU per roll against Colyseus', againstColyseus(cpu), { most: 1.5 });
judge('the same, warm', againstColyseus('Warm'), { most: 1.5 });
judge('CPU per roll against boardgame.io', of(BEETLE, cpu) / of(boardgame, cpu), { most: 0.4 });
judge('p99, ms', of(BEETLE, 'p99 ms'), { most: 40 });

console.log(`\n${MANY_ROOMS} rooms`);
const many = await compare([BEETLE, colyseus], manyRooms);
judge('CPU per roll against Colyseus', many(BEETLE, cpu) / many(colyseus, cpu), { most: 0.9 });

console.log('\nOne family alone');
judge('p50, ms', (await compare([BEETLE], oneFamily))(BEETLE, 'p50 ms'), { most: 5 });
