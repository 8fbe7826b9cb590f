import type { Logger } from 'pino';
import { SetupError } from '../setup-error.ts';
import { RedisClient } from '../store/redis/client.ts';
import { missingRights, unsafeSettings } from '../store/redis/setup.ts';
import { RedisStore } from '../store/redis/store.ts';
import { redisPresence } from './presence.ts';
import { redisReactions } from './reactions.ts';

/** The backend of a node in a cluster. A file of its own, so that a lone server never loads ioredis. */
export async function openCluster(url: string, log: Logger, { mayLoseWrites = false } = {}) {
  const client = await RedisClient.open(url, log);
  const refusal = (fault: string) => {
    client.close();
    return new SetupError(`Cannot use Redis at ${new URL(url).host}: ${fault}`);
  };
  const missing = await missingRights(client);
  if (missing.length > 0) {
    throw refusal(`its user lacks rights. Grant these with ACL SETUSER: ${missing.join(' ')}`);
  }
  const unsafe = await unsafeSettings(client, log);
  if (unsafe.length > 0) {
    const remedy = 'Change its settings, or accept the risk with --redis-may-lose-writes.';
    if (!mayLoseWrites) throw refusal(`it could lose rolls, as ${unsafe.join('; ')}. ${remedy}`);
    log.warn({ unsafe }, 'Redis may lose rolls');
  }
  return {
    store: new RedisStore(client),
    sharePresence: redisPresence(client),
    shareReactions: redisReactions(client),
    schedulePass: setImmediate,
  };
}
