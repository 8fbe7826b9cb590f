import type { Logger } from 'pino';
import type { RedisClient } from './client.ts';

/** Under any other settings, Redis can forget a roll that it has confirmed. */
const NEEDED = {
  appendonly: 'yes',
  appendfsync: 'always',
  'no-appendfsync-on-rewrite': 'no',
  'maxmemory-policy': 'noeviction',
} as const;

type Setting = keyof typeof NEEDED;

/** Each setting that Redis says could lose a roll, in words. One that it will not show is logged. */
export async function unsafeSettings(client: RedisClient, log: Logger): Promise<string[]> {
  const info = await client.commands.info().catch(() => '');
  const unsafe = [];
  for (const [setting, needed] of Object.entries(NEEDED)) {
    const answer = await client.commands.config('GET', setting).catch(() => []);
    const found = Object.values(Object(answer)).at(-1) ?? settingsIn(info)[setting as Setting];
    if (found === undefined) log.warn({ setting, needed }, 'Redis will not show a setting');
    else if (found !== needed) unsafe.push(`${setting} is ${found}, and must be ${needed}`);
  }
  return unsafe;
}

/** Hosted services often forbid CONFIG, but INFO gives two of the settings away. */
const settingsIn = (info: string): Partial<Record<Setting, string | undefined>> => ({
  appendonly: { 0: 'no', 1: 'yes' }[/^aof_enabled:(\d)/m.exec(info)?.[1] ?? ''],
  'maxmemory-policy': /^maxmemory_policy:(\S+)/m.exec(info)?.[1],
});

type Trial = readonly [command: string, ...args: (string | number)[]];

/** Every command that a node or its scripts use, in a form that touches no room. */
function trials(client: RedisClient): Trial[] {
  const [log, scratch] = [client.nameOf('log'), client.nameOf('trial')];
  return [
    ['publish', log, ''],
    ['publish', client.nameOf('here'), ''],
    ['eval', 'return 1', 0],
    ['evalsha', '0'.repeat(40), 0],
    ['scan', 0, 'COUNT', 1],
    ['exists', log],
    ['llen', log],
    ['lrange', log, 0, 0],
    ['persist', log],
    ['zcard', client.nameOf('rooms')],
    ['zrangebyscore', client.nameOf('running'), 0, 0],
    ['zadd', client.nameOf('rooms'), 'XX', 0, log],
    ['zrem', client.nameOf('rooms'), log],
    ['set', client.nameOf('health'), 1, 'PX', 1000],
    ['rpush', scratch, ''],
    ['del', scratch],
  ];
}

/**
 * The rights that Redis denies this user, as `ACL SETUSER` would grant them. Each is tried, since few
 * users may ask what their rights are.
 */
export async function missingRights(client: RedisClient): Promise<string[]> {
  const attempts = [
    ...trials(client).map(([command, ...args]) => client.commands.call(command, ...args)),
    ...client.trySubscribing(client.nameOf('log')),
  ];
  const refusals = (await Promise.allSettled(attempts))
    .map((result) => (result.status === 'rejected' ? String(result.reason?.message) : ''))
    .filter((message) => message.startsWith('NOPERM'));
  return [...new Set(refusals.map((message) => rightFor(message, client.prefix)))];
}

function rightFor(refusal: string, prefix: string): string {
  const [, command] = /run the '(\w+)/.exec(refusal) ?? [];
  if (command) return `+${command}`;
  return /access .*channel/.test(refusal) ? `&${prefix}*` : `~${prefix}*`;
}
