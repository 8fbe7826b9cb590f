import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { httpRooms } from '@beetle/client';
import { startRedis } from '@beetle/server/testing/redis';
import jsQR from 'jsqr';
import { expect, onTestFinished, test } from 'vitest';
import { beetle, expectOneLine } from './support/program.ts';
import { folder, running } from './support/running.ts';

const serve = (flags, env) => beetle(['serve', '--host', '127.0.0.1', ...flags], { env });

/** Reads the half blocks of a terminal, light on dark, as a phone's camera would. */
function scan(output) {
  const rows = output.split('\n').filter((line) => line.includes('█'));
  const modules = rows.flatMap((row) =>
    ['█▀', '█▄'].map((lit) => [...row].map((c) => lit.includes(c))),
  );
  const scale = 4;
  const [width, height] = [modules[0].length * scale, modules.length * scale];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, i) => {
    const [x, y] = [(i >> 2) % width, Math.floor((i >> 2) / width)];
    return modules[Math.floor(y / scale)][Math.floor(x / scale)] ? 255 : 0;
  });
  return jsQR(pixels, width, height)?.data;
}

test('the server prints a QR code of the address for guests, taken from the environment', async () => {
  const server = await running({ env: { BEETLE_PUBLIC_URL: 'https://beetle.test/play' } });
  expect((await httpRooms(server.base).site()).value.shareUrl).toBe('https://beetle.test/play/');
  expect(scan(server.output())).toBe('https://beetle.test/play/');
  expect((await fetch(`${server.base}healthz`)).status).toBe(200);
});

test.each(['', ' '])('a variable set to %j counts as unset', async (value) => {
  const { stdout } = await beetle(['serve', '--help']);
  const names = stdout.match(/BEETLE_\w+/g);
  expect(names).toContain('BEETLE_REDIS');
  const server = await running({ env: Object.fromEntries(names.map((name) => [name, value])) });
  expect(existsSync(join(server.data, 'beetle.db'))).toBe(true);
});

test('a port in use gets one line', async () => {
  const { port } = await running();
  const result = await serve(['--port', String(port), '--data', folder()]);
  expectOneLine(result, 1, `Port ${port} is already in use`);
});

test('a Redis with its default settings gets one line, unless it may lose writes', async () => {
  const redis = await startRedis(['--appendonly', 'no', '--appendfsync', 'everysec']);
  onTestFinished(redis.stop);
  const flags = ['--redis', redis.url];
  const words = 'appendonly is no, and must be yes; appendfsync is everysec, and must be always';
  expectOneLine(await serve([...flags, '--port', '0']), 1, words);
  for (const allowed of [
    { flags: [...flags, '--redis-may-lose-writes'] },
    { flags, env: { BEETLE_REDIS_MAY_LOSE_WRITES: '1' } },
  ]) {
    expect((await fetch(`${(await running(allowed)).base}healthz`)).status).toBe(200);
  }
});

test('the control key gets the metrics through a proxy, and is not printed', async () => {
  const key = 'a-long-control-key';
  const server = await running({ env: { BEETLE_CONTROL_KEY: key } });
  const statusWith = async (given) => {
    const headers = { 'x-forwarded-for': '203.0.113.1', authorization: `Bearer ${given}` };
    return (await fetch(`${server.base}metrics`, { headers })).status;
  };
  expect([await statusWith(key), await statusWith('guess')]).toEqual([200, 404]);
  expect(server.output()).not.toContain(key);
});

test('a second server on the same folder gets one line', async () => {
  const { data } = await running();
  expectOneLine(await serve(['--port', '0', '--data', data]), 1, `already using ${data}`);
});

test('a data folder that cannot be written gets one line', async () => {
  const file = join(folder(), 'file');
  writeFileSync(file, '');
  const blocked = folder();
  mkdirSync(join(blocked, 'beetle.lock'));
  for (const data of [file, join(file, 'below'), blocked]) {
    const result = await serve(['--port', '0', '--data', data]);
    expectOneLine(result, 1, `Cannot write to the data folder ${data}`);
  }
});

test.runIf(process.platform === 'linux')('games are kept in the user’s data folder', async () => {
  const { port } = await running();
  const home = folder();
  await serve(['--port', String(port)], { XDG_DATA_HOME: home });
  expect(existsSync(join(home, 'beetle-drive', 'beetle.db'))).toBe(true);
});

test.each([
  [['--port', 'eighty'], {}, 'whole number from 0 to 65535'],
  [['--public-url', 'example.org'], {}, 'whole address'],
  [['--prot', '1'], {}, 'unknown option'],
  [[], { BEETLE_PORT: '99999' }, 'BEETLE_PORT'],
  [[], { BEETLE_NO_RATE_LIMIT: 'maybe' }, 'BEETLE_NO_RATE_LIMIT'],
  [[], { BEETLE_CONTROL_KEY: 'żuk' }, 'BEETLE_CONTROL_KEY'],
])('%j with %j is a usage error', async (flags, env, words) => {
  expectOneLine(await serve(flags, env), 2, words);
});
