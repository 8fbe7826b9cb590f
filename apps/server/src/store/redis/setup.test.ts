import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:tls';
import { httpRooms } from '@beetle/client';
import { Redis } from 'ioredis';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { SetupError } from '../../setup-error.ts';
import { backendOn, redisForTest } from '../../testing/cluster.ts';
import { closing, roll, serve, startedGame } from '../../testing/server.ts';

/** A Redis with a user who has these rights. */
async function redisFor(...rights) {
  const { url } = await redisForTest();
  const admin = new Redis(url);
  onTestFinished(() => admin.disconnect());
  const grant = (...more) => admin.acl('SETUSER', 'beetle', ...more);
  await grant('on', '>hunter2', 'resetchannels', ...rights);
  return { url: url.replace('//', '//beetle:hunter2@'), grant, admin };
}

const refusalAt = (redis) => backendOn(redis).then(expect.unreachable, (error) => error);

test.each([
  ['~* +@all', '&beetle:0:*'],
  ['~* &beetle:0:log:* +@all', '&beetle:0:*'],
  ['~other:* &* +@all', '~beetle:0:*'],
  ['~* &* +@all -@scripting', '+eval +evalsha'],
  ['~* &* +@all -subscribe -rpush', '+rpush +subscribe'],
])('a user with only %s is refused at start, and told to grant %s', async (rights, missing) => {
  const error = await refusalAt(await redisFor(...rights.split(' ')));
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message.split('ACL SETUSER: ')[1]).toBe(missing);
  expect(error.message).not.toContain('hunter2');
});

test('the rights that a refusal names are enough to play, expire and delete', async () => {
  const redis = await redisFor('+@connection', '+info');
  // Redis names a command that is denied before it looks at keys and channels.
  for (let round = 0; round < 2; round++) {
    await redis.grant(...(await refusalAt(redis)).message.split('ACL SETUSER: ')[1].split(' '));
  }
  const backend = await backendOn(redis);
  await redis.admin.acl('LOG', 'RESET');
  const { base } = await serve(backend);
  const [first] = [await startedGame(base), await startedGame(base)];
  expect(await first.ann.ask(roll(1))).toMatchObject({ seq: 5 });
  expect((await httpRooms(base).delete(first.address.room, first.address.token)).ok).toBe(true);
  let now = 0;
  const sizes = [];
  for (now of [0, 1]) {
    await backend.store.expireRooms({ keepMs: 1, now: () => now, uptime: () => now });
    sizes.push(await backend.store.size());
  }
  expect(sizes).toEqual([1, 0]);
  expect([(await fetch(`${base}healthz`)).status, await redis.admin.acl('LOG')]).toEqual([200, []]);
});

test.each([
  ['--appendonly no', 'appendonly is no, and must be yes'],
  ['--appendfsync everysec', 'appendfsync is everysec, and must be always'],
  ['--no-appendfsync-on-rewrite yes', 'no-appendfsync-on-rewrite is yes, and must be no'],
  ['--maxmemory-policy allkeys-lru', 'maxmemory-policy is allkeys-lru, and must be noeviction'],
])('a Redis with %s is refused', async (flags, words) => {
  const error = await refusalAt(await redisForTest(flags.split(' ')));
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toContain(`as ${words}.`);
});

test('a Redis that forbids CONFIG is judged by what INFO shows', async () => {
  const redis = await redisFor('~*', '&*', '+@all', '-config');
  const hidden = [];
  await backendOn(redis, {
    log: pino({}, { write: (line) => hidden.push(JSON.parse(line).setting) }),
  });
  expect(hidden).toEqual(['appendfsync', 'no-appendfsync-on-rewrite']);
  await redis.admin.config('SET', 'appendonly', 'no', 'maxmemory-policy', 'allkeys-lru');
  expect((await refusalAt(redis)).message).toMatch(/appendonly is no.*policy is allkeys-lru/);
});

test('the hosting guide’s user is let in', async () => {
  const guide = readFileSync(new URL('../../../../../docs/hosting.md', import.meta.url), 'utf8');
  const [, rights] = /^ACL SETUSER beetle on >PASSWORD (.*)$/m.exec(guide);
  const { base } = await serve(await backendOn(await redisFor(...rights.split(' '))));
  expect(await (await startedGame(base)).ann.ask(roll(1))).toMatchObject({ seq: 5 });
});

test('a node whose channels are taken away is unhealthy', async () => {
  const redis = await redisFor('~*', '&*', '+@all');
  const { base } = await serve(await backendOn(redis));
  const health = async () => (await fetch(`${base}healthz`)).status;
  expect(await health()).toBe(200);
  await redis.grant('resetchannels');
  expect(await health()).toBe(503);
});

test.each([
  ['localhost', ['localhost']],
  ['127.0.0.1', []],
])('rediss://%s sends the server names %j', async (host, expected) => {
  const names = new Set();
  const SNICallback = (name, answer) => {
    names.add(name);
    answer(new Error('No certificate.'));
  };
  const server = closing(createServer({ SNICallback }).listen(0, host));
  await once(server, 'listening');
  const greeted = once(server, 'tlsClientError');
  await refusalAt({ url: `rediss://${host}:${server.address().port}` });
  await greeted;
  expect([...names]).toEqual(expected);
});
