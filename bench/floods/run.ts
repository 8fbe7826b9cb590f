// What the largest burst of each command and route does to another room, with default limits and a heap of 256 MB.
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteStore } from '@beetle/server';
import { judge } from '../lib/figures.ts';
import { DRIVE, storeDrawnDrives } from '../lib/hall.ts';
import { PROGRAM } from '../lib/program.ts';
import { Subject, withDataFolder } from '../lib/subject.ts';
import { Host } from './client.ts';
import { FLAGS, floodsFor, GAMES, HEAP } from './floods.ts';

const SEED = 42;
/** As often as one seat may ask. */
const ASK_EVERY_MS = 50;

/** The longest that a room waits for a command to be stored while some work is under way. */
async function longestWait(bystander: Host, work: Promise<unknown>): Promise<number> {
  let longest = 0;
  do {
    const began = performance.now();
    await bystander.must({ type: 'lock', locked: true });
    longest = Math.max(longest, performance.now() - began);
  } while (await Promise.race([work.then(() => false), sleep(ASK_EVERY_MS, true)]));
  return longest;
}

await withDataFolder(async (data) => {
  await storeDrawnDrives(new SqliteStore(data), [DRIVE], GAMES, 'every part');
  const where = ['--host', '127.0.0.1', '--port', '0', '--data', data];
  const server = await Subject.start([HEAP, PROGRAM, 'serve', ...where, ...FLAGS]);
  const bystander = await Host.open(server.base, 1, { kind: 'table' });
  const worst = { stallMs: 0, waitMs: 0 };
  console.log('Longest stall of the event loop, and wait of another room, in ms; then the answers');
  for (const { name, run } of floodsFor(SEED)) {
    await server.usage('watch');
    const running = run(server.base);
    const waitMs = await longestWait(bystander, running);
    const { stallMs } = await server.usage();
    const answers = [...new Set(await running)].join(' ');
    console.log(`  ${name}: ${stallMs.toFixed(0)}, ${waitMs.toFixed(0)}; ${answers}`);
    worst.stallMs = Math.max(worst.stallMs, stallMs);
    worst.waitMs = Math.max(worst.waitMs, waitMs);
  }
  bystander.close();
  await server.stop();
  judge('longest stall, ms', worst.stallMs, { most: 50 });
  judge('longest wait of another room, ms', worst.waitMs, { most: 50 });
});
