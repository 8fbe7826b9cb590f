import { startRedis } from '@beetle/server/testing/redis';
import { startBeetle } from './server.ts';

/** Real `beetle serve` processes that share a real Redis. */
export async function startCluster(size: number, flags: string[] = []) {
  const redis = await startRedis();
  const starting = Array.from({ length: size }, () =>
    startBeetle({ flags: ['--redis', redis.url, ...flags] }),
  );
  const nodes = await Promise.all(starting);
  const stop = async () => {
    await Promise.all([redis, ...nodes].map((each) => each.stop()));
  };
  return { redis, nodes, stop };
}
