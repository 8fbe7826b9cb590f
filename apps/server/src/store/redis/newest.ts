import type { Place } from '../listing.ts';
import type { RedisClient } from './client.ts';

/**
 * Thousands of rooms can share a date, as those of version 1.0.0 do, so the place among them is found
 * by halving. Codes are compared as numbers, since Lua orders text by the locale and the set by bytes.
 */
const NEWEST = `
  local low = redis.call('ZCOUNT', KEYS[1], '(' .. ARGV[1], '+inf')
  local high = redis.call('ZCOUNT', KEYS[1], ARGV[1], '+inf')
  local function rank(name) return tonumber(name:match('%w*$'), 36) or 0 end
  while low < high do
    local middle = math.floor((low + high) / 2)
    local log = redis.call('ZREVRANGE', KEYS[1], middle, middle)[1]
    if rank(log) < rank(ARGV[2]) then high = middle else low = middle + 1 end
  end
  return redis.call('ZREVRANGE', KEYS[1], low, low + ARGV[3] - 1, 'WITHSCORES')`;

export async function newestIn(client: RedisClient, after: Place, count: number): Promise<Place[]> {
  const found = await client.commands.eval(NEWEST, 1, client.nameOf('rooms'), ...after, count);
  const [flat, prefix] = [(found as string[]).flat(), client.nameOf('log')];
  return flat.flatMap((log, index): Place[] =>
    index % 2 === 0 ? [[Number(flat[index + 1]), log.slice(prefix.length)]] : [],
  );
}
