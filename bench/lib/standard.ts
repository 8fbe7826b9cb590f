import type { Contender } from './contender.ts';
import { quantile } from './figures.ts';
import { Load } from './load.ts';
import { ROLLS_PER_SECOND, ROOMS, WARM_UP_S } from './trials.ts';

const STEADY_S = 8;
const FLAT_OUT_S = 4;

/** The standard workload on a fresh server, and then as many rolls as it will take. */
export const standardTrial = (contender: Contender) =>
  Load.on(contender, ROOMS, async (load) => {
    await load.steady(ROLLS_PER_SECOND, WARM_UP_S);
    const steady = await load.steady(ROLLS_PER_SECOND, STEADY_S);
    await load.flatOut(1);
    const flatOut = await load.flatOut(FLAT_OUT_S);
    return {
      'CPU µs per roll': steady.cpuMicros / steady.rolls,
      'Rolls/s made': steady.rolls / steady.seconds,
      'p99 ms': quantile(steady.delays, 0.99),
      'Rolls/s flat out': flatOut.rolls / flatOut.seconds,
    };
  });
