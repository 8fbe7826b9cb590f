import { expect, onTestFinished, test } from 'vitest';
import { openRedisStore, startRedis } from '../testing/redis.ts';
import { closing, openStore } from '../testing/server.ts';
import { TOP } from './listing.ts';

async function onRedis() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  return closing(await openRedisStore(redis.url));
}

const entry = (seq, at) => ({ seq, at, ids: [], events: [], sealed: [] });

test.each([
  ['SQLite', openStore],
  ['Redis', onRedis],
])('%s lists each room once, by its last commit, whatever dates they share', async (_, open) => {
  const store = await open();
  const dates = new Map();
  const write = async (codes, seq, dateOf) => {
    for (const [n, code] of codes.entries()) dates.set(code, dateOf(n));
    await store.append(codes.map((room) => ({ room, entry: entry(seq, dates.get(room)) })));
  };
  const remove = (code) => dates.delete(code) && store.remove(code);
  const codes = Array.from({ length: 90 }, (_, n) =>
    (36 ** 5 + n * 7_654_321).toString(36).toUpperCase(),
  );
  await write(codes, 1, (n) => 1000 + (n % 4));
  // In SQLite a removal files the journal, so rooms are met filed, filed twice, and not yet.
  await remove(codes[89]);
  await write(codes.slice(0, 30), 2, (n) => 1003 + (n % 3));
  await remove(codes[88]);
  await write(codes.slice(40, 60), 2, (n) => 1003 + (n % 4));

  const expected = [...dates]
    .map(([code, date]) => `${date},${code}`)
    .sort()
    .reverse();
  for (const size of [1, 7, 100]) {
    const found = [];
    for (
      let page = await store.newest(TOP, size);
      page.length > 0;
      page = await store.newest(page.at(-1), size)
    ) {
      found.push(...page.map(String));
    }
    expect(found).toEqual(expected);
  }
});
