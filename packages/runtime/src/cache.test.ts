import { expect, test, vi } from 'vitest';
import { CACHE_BYTES, Cache, READS } from './cache.ts';

test('whatever is kept shares one budget, and the least used goes first', () => {
  const cache = new Cache();
  const dropped = vi.fn();
  cache.keep('room', { value: 1, bytes: CACHE_BYTES / 3, dropped });
  for (const key of ['album', 'transcript'])
    cache.keep(key, { value: key, bytes: CACHE_BYTES / 3 });
  expect([cache.get('room'), cache.get('album')]).toEqual([undefined, 'album']);
  expect(dropped).toHaveBeenCalledOnce();
  expect(cache.bytes).toBeLessThanOrEqual(CACHE_BYTES);
});

test('equal reads are shared, few heavy ones run at once, and a light one passes them', async () => {
  const cache = new Cache();
  let finish = (_kept) => {};
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  const read = vi.fn(() => finished);
  const asked = Array.from({ length: 50 }, (_, n) => cache.fill(`${n % 5}`, CACHE_BYTES, read));
  expect(await cache.fill('light', 0, async () => ({ value: 'quick', bytes: 1 }))).toBe('quick');
  expect(read).toHaveBeenCalledTimes(READS.heavy);
  finish({ value: 'slow', bytes: 1 });
  expect(new Set(await Promise.all(asked))).toEqual(new Set(['slow']));
  expect(read).toHaveBeenCalledTimes(5);
});

test('a read that fails is not kept', async () => {
  const cache = new Cache();
  await expect(cache.fill('key', 0, () => Promise.reject(new Error('No.')))).rejects.toThrow('No.');
  expect(await cache.fill('key', 0, async () => ({ value: 1, bytes: 1 }))).toBe(1);
});
