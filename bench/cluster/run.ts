// The standard workload on two nodes and a Redis that syncs every write, each table split between them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { ensureSystemProgram } from '../../scripts/lib/system-programs.js';
import { BEETLE } from '../lib/beetle.ts';
import { standardTrial } from '../lib/standard.ts';
import { startBeetle, withDataFolder } from '../lib/subject.ts';
import { compare } from '../lib/trials.ts';

const program = await ensureSystemProgram('redis-server');

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function trial(folder: string) {
  const port = await freePort();
  const settings = {
    bind: '127.0.0.1',
    port,
    dir: folder,
    appendonly: 'yes',
    appendfsync: 'always',
    save: '',
  };
  const redis = spawn(
    program,
    Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]),
  );
  await new Promise((ready) =>
    redis.stdout.on('data', (text) => /Ready to accept/.test(text) && ready(null)),
  );
  const start = (data: string) =>
    Promise.all([1, 2].map(() => startBeetle(data, ['--redis', `redis://127.0.0.1:${port}`])));
  try {
    return await standardTrial({ ...BEETLE, start });
  } finally {
    redis.kill('SIGKILL');
    await once(redis, 'exit');
  }
}

console.log('CPU is both nodes together, without Redis.\n');
await compare([{ name: 'Two nodes on Redis' }], () => withDataFolder(trial));
