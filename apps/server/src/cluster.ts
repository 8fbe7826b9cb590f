import type { Logger } from 'pino';
import { redisNeighbours } from './presence/redis.ts';
import { warnUnlessDurable } from './store/redis/durability.ts';
import { RedisLink } from './store/redis/link.ts';
import { RedisStore } from './store/redis/store.ts';
import type { Retention } from './store/store.ts';

/** The backend of a node in a cluster. A file of its own, so that a lone server never loads ioredis. */
export async function openCluster(url: string, retention: Retention, log: Logger) {
  const link = await RedisLink.open(url, log);
  await warnUnlessDurable(link.commands, log);
  return { store: new RedisStore(link, retention), neighbours: redisNeighbours(link) };
}
