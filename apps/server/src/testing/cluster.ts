import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { openCluster } from '../cluster/open.ts';
import { startRedis } from './redis.ts';
import { closing } from './server.ts';

export async function redisForTest(flags) {
  const redis = await startRedis(flags);
  onTestFinished(redis.stop);
  return redis;
}

/** One node's backend, to be given to `serve`. */
export async function backendOn({ url }, { log = pino({ enabled: false }), ...options } = {}) {
  const backend = await openCluster(url, log, options);
  closing(backend.store);
  return backend;
}
