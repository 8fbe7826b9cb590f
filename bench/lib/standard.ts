import type { Contender } from './contender.ts';
import { median, quantile } from './figures.ts';
import { Load } from './load.ts';
import { ROLLS_PER_SECOND, ROOMS, WARM_UP_S } from './trials.ts';

const STEADY_S = 8;
const FLAT_OUT_S = 4;
const WARM_S = 20;

/** The standard workload on a fresh server, again once that is warm, and then all that it will take. */
export const standardTrial = (contender: Contender) =>
  Load.on(contender, ROOMS, async (load) => {
    await load.steady(ROLLS_PER_SECOND, WARM_UP_S);
    const steady = await load.steady(ROLLS_PER_SECOND, STEADY_S);
    await load.steady(ROLLS_PER_SECOND, WARM_S - WARM_UP_S - STEADY_S);
    const warm = await load.steady(ROLLS_PER_SECOND, STEADY_S);
    await load.flatOut(1);
    const flatOut = await load.flatOut(FLAT_OUT_S);
    return {
      'CPU µs per roll': steady.cpuMicros / steady.rolls,
      Warm: warm.cpuMicros / warm.rolls,
      'On the event loop': steady.loopMicros / steady.rolls,
      'Event loop, warm': warm.loopMicros / warm.rolls,
      'Rolls/s made': steady.rolls / steady.seconds,
      'p50 ms': median(steady.delays),
      'p99 ms': quantile(steady.delays, 0.99),
      'Rolls/s flat out': flatOut.rolls / flatOut.seconds,
    };
  });
