// Whether a roll costs the same with more rooms, more stored history, and longer logs.

import { inWaves } from '@beetle/client/testing/waits';
import { SqliteStore } from '@beetle/server';
import { newTokens, playAt, type Seats } from '../lib/beetle.ts';
import type { Contender } from '../lib/contender.ts';
import { judge } from '../lib/figures.ts';
import { History } from '../lib/history.ts';
import { Load } from '../lib/load.ts';
import { startBeetle } from '../lib/subject.ts';
import { compare, ROLLS_PER_SECOND, ROOMS, WARM_UP_S } from '../lib/trials.ts';

/** One whole round of pings, whose cost would otherwise fall unevenly. */
const STRETCH_S = 10;

interface Shape {
  /** Rooms in play, and how many games each has behind it. */
  readonly rooms: number;
  readonly games: number;
  /** Other rooms on disk, with a game each. */
  readonly dormant: number;
}

/** Spreads codes over the key space as random ones are, with no chance of two alike. */
const codeOf = (n: number): string =>
  ((n * 1_000_003) % 36 ** 6).toString(36).toUpperCase().padStart(6, '0');

function variant(name: string, { rooms, games, dormant }: Shape): Contender & { rooms: number } {
  let waiting: Seats[] = [];
  return {
    name,
    rooms,
    async start(data) {
      const store = new SqliteStore(data);
      const stored = await inWaves(rooms + dormant, async (n) => {
        const seats = { room: codeOf(n), tokens: newTokens() };
        await new History(store, seats.room, { kind: 'table' }, seats.tokens).play(
          n < rooms ? games : 1,
        );
        return seats;
      });
      waiting = stored.slice(0, rooms);
      await store.close();
      return [await startBeetle(data)];
    },
    openTable: (bases, onRoll) => playAt(bases, waiting.pop() ?? { room: '', tokens: [] }, onRoll),
  };
}

const SHAPE = { rooms: ROOMS, games: 1, dormant: 0 };
const usual = variant('250 rooms with a game behind each', SHAPE);
const larger = [
  variant('Ten times the rooms', { ...SHAPE, rooms: 10 * ROOMS }),
  variant('Ten times the stored history', { ...SHAPE, dormant: 9 * ROOMS }),
  variant('Ten times each log', { ...SHAPE, games: 10 }),
];

const COST = 'CPU µs per roll, less idle';
const of = await compare([usual, ...larger], (contender) =>
  Load.on(contender, contender.rooms, async (load) => {
    // Every seat rolls once, which sets up its dice.
    await load.steady(ROLLS_PER_SECOND * Math.max(1, contender.rooms / 1000), WARM_UP_S);
    const busy = await load.steady(ROLLS_PER_SECOND, STRETCH_S);
    const idle = await load.idle(STRETCH_S);
    const idleShare = idle.cpuMicros / idle.seconds;
    return {
      [COST]: (busy.cpuMicros - idleShare * busy.seconds) / busy.rolls,
      'Idle % of a core': idleShare / 1e4,
    };
  }),
);
for (const each of larger) judge(each.name, of(each, COST) / of(usual, COST), { most: 1.25 });
