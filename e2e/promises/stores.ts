import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startRedis } from '@beetle/server/testing/redis';
import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { folder } from '../support/running.ts';

/** An empty data folder, with ways to save it to a fixture and to load one. */
async function sqlite() {
  const data = folder();
  return {
    options: { data, flags: [] },
    save: async (to) => copyFileSync(join(data, 'beetle.db'), join(to, 'beetle.db')),
    load: async (from) => copyFileSync(join(from, 'beetle.db'), join(data, 'beetle.db')),
  };
}

/** Likewise an empty Redis. Its keys are saved as JSON, which any version of Redis can be given. */
async function redis() {
  const server = await startRedis();
  const client = new Redis(server.url);
  onTestFinished(async () => {
    client.disconnect();
    await server.stop();
  });
  const commandFor = async (key) =>
    (await client.type(key)) === 'list'
      ? ['RPUSH', key, ...(await client.lrange(key, 0, -1))]
      : ['ZADD', key, ...(await client.zrevrange(key, 0, -1, 'WITHSCORES')).flat().reverse()];
  return {
    options: { flags: ['--redis', server.url] },
    async save(to) {
      const keys = (await client.keys('*')).sort();
      const commands = await Promise.all(keys.map(commandFor));
      writeFileSync(join(to, 'redis.json'), `${JSON.stringify(commands, null, 1)}\n`);
    },
    async load(from) {
      const commands = JSON.parse(readFileSync(join(from, 'redis.json'), 'utf8'));
      for (const [name, ...args] of commands) await client.call(name, ...args);
    },
  };
}

export const STORES = { sqlite, redis };
