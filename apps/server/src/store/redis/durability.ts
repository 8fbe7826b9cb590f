import type { Redis } from 'ioredis';
import type { Logger } from 'pino';

/** Under any other settings, Redis can forget a roll that it has confirmed. */
const NEEDED = {
  appendonly: 'yes',
  appendfsync: 'always',
  'no-appendfsync-on-rewrite': 'no',
  'maxmemory-policy': 'noeviction',
} as const;

/** Warns of each setting that could lose a roll. */
export async function warnUnlessDurable(redis: Redis, log: Logger): Promise<void> {
  for (const [setting, needed] of Object.entries(NEEDED)) {
    // Hosted services often forbid CONFIG.
    const answer = await redis.config('GET', setting).catch(() => []);
    const found = Object.values(Object(answer)).at(-1) ?? 'unknown';
    if (found !== needed) log.warn({ setting, needed, found }, 'Redis may lose rolls');
  }
}
