// One fast table with a thousand people watching.
import { setTimeout as sleep } from 'node:timers/promises';
import { inWaves } from '@beetle/client/testing/waits';
import { BEETLE } from '../lib/beetle.ts';
import type { Contender } from '../lib/contender.ts';
import { judge } from '../lib/figures.ts';
import { Load } from '../lib/load.ts';
import { installPeers } from '../lib/peers.ts';
import { compare } from '../lib/trials.ts';

const SPECTATORS = 1000;
const ROLLS_PER_SECOND = 30;

const trial = (contender: Contender) =>
  Load.on(contender, 1, async (load) => {
    let delivered = 0;
    const watch = async (): Promise<void> =>
      load.tables[0]?.watch((count) => {
        delivered += count;
      });
    await inWaves<void>(SPECTATORS, watch);
    const warmUp = await load.steady(ROLLS_PER_SECOND, 3);
    const { cpuMicros, seconds, rolls } = await load.steady(ROLLS_PER_SECOND, 6);
    await sleep(500);
    if (delivered < (warmUp.rolls + rolls) * SPECTATORS)
      throw new Error('Spectators missed rolls.');
    return { '% of a core': cpuMicros / seconds / 1e4, 'Rolls/s made': rolls / seconds };
  });

const { colyseus } = await installPeers();
const of = await compare([BEETLE, colyseus], trial);
judge('CPU against Colyseus', of(BEETLE, '% of a core') / of(colyseus, '% of a core'), {
  most: 0.5,
});
