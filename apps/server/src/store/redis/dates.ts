import type { Redis } from 'ioredis';
import { type Calendar, type DatedRooms, SWEEP_ROOMS, UNDATED } from '../expiry.ts';
import type { RedisClient } from './client.ts';

const SCAN_KEYS = 500;

/** One script, so that no commit comes between finding a room and deleting it. */
const EXPIRE = `
  local logs = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
  for _, log in ipairs(logs) do
    redis.call('DEL', log, (log:gsub(':log:', ':checkpoint:', 1)))
    redis.call('ZREM', KEYS[1], log)
    redis.call('PUBLISH', log, '')
  end
  return #logs`;

const REDATE = `
  local logs = redis.call('ZRANGEBYSCORE', KEYS[1], '(' .. ARGV[1], '+inf', 'LIMIT', 0, ARGV[2])
  for _, log in ipairs(logs) do redis.call('ZADD', KEYS[1], ARGV[1], log) end
  return #logs`;

const ADOPT = `
  for i = 2, #KEYS do
    redis.call('PERSIST', KEYS[i])
    if redis.call('EXISTS', KEYS[i]) == 1 then redis.call('ZADD', KEYS[1], 'NX', ARGV[1], KEYS[i]) end
  end`;

/**
 * Rooms' dates in Redis. Logs have no time to live, because Redis counts that by its own clock, and
 * drops them all if it once starts with the clock ahead.
 */
export class RedisDates implements DatedRooms {
  readonly #client: RedisClient;
  readonly #redis: Redis;
  readonly #rooms: string;
  /** A sorted set, used as numbers by name. Nodes of version 1.1.0 keep other numbers in `calendar`. */
  readonly #calendar: string;
  #adopted = false;

  constructor(client: RedisClient) {
    this.#client = client;
    this.#redis = client.commands;
    this.#rooms = client.nameOf('rooms');
    this.#calendar = client.nameOf('running');
  }

  async readCalendar(): Promise<Calendar | null> {
    const found = await this.#redis.zrangebyscore(this.#calendar, '-inf', '+inf', 'WITHSCORES');
    const pairs = found.flat();
    if (pairs.length === 0) return null;
    const field = (name: keyof Calendar) => Number(pairs[pairs.indexOf(name) + 1]);
    return { began: field('began'), ran: field('ran') };
  }

  async writeCalendar({ began, ran }: Calendar): Promise<void> {
    await this.#redis.zadd(this.#calendar, began, 'began', ran, 'ran');
  }

  async expire(time: number): Promise<number | null> {
    const expired = Number(await this.#redis.eval(EXPIRE, 1, this.#rooms, time, SWEEP_ROOMS));
    if (expired > 0) return expired;
    if (!this.#adopted) await this.#adopt();
    return null;
  }

  async redate(time: number): Promise<void> {
    let redated: unknown;
    do redated = await this.#redis.eval(REDATE, 1, this.#rooms, time, SWEEP_ROOMS);
    while (redated === SWEEP_ROOMS);
  }

  /** Version 1.0.0 gives each log a time to live, and may forget its date while the log lasts. */
  async #adopt(): Promise<void> {
    const match = this.#client.nameOf('log', '*');
    for await (const logs of this.#redis.scanStream({ match, count: SCAN_KEYS })) {
      await this.#redis.eval(ADOPT, 1 + logs.length, this.#rooms, ...logs, UNDATED);
    }
    this.#adopted = true;
  }
}
