// The standard workload on two nodes and a Redis that syncs every write, each table split between them.
import { startRedis } from '@beetle/server/testing/redis';
import { ensureSystemProgram } from '../../scripts/lib/system-programs.js';
import { BEETLE } from '../lib/beetle.ts';
import { standardTrial } from '../lib/standard.ts';
import { startBeetle, withDataFolder } from '../lib/subject.ts';
import { compare } from '../lib/trials.ts';

const program = await ensureSystemProgram('redis-server');

async function trial(parent: string) {
  const redis = await startRedis([], { program, parent });
  const start = (data: string) =>
    Promise.all([1, 2].map(() => startBeetle(data, ['--redis', redis.url])));
  try {
    return await standardTrial({ ...BEETLE, start });
  } finally {
    await redis.stop();
  }
}

console.log('CPU is both nodes together, without Redis.\n');
await compare([{ name: 'Two nodes on Redis' }], () => withDataFolder(trial));
