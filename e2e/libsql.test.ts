import { join } from 'node:path';
import { startRedis } from '@beetle/server/testing/redis';
import { expect, onTestFinished, test } from 'vitest';
import { LIBSQL_ONLY } from './support/drivers.ts';
import { beetle, expectOneLine } from './support/program.ts';
import { folder, running, soloGame } from './support/running.ts';

const before = (code) => ({
  NODE_OPTIONS: `${LIBSQL_ONLY} --import data:text/javascript,${encodeURIComponent(code)}`,
});

/** libsql then looks for that system's binary, which is not installed here. */
const posingAs = (platform, arch) =>
  `Object.defineProperties(process, { platform: { value: "${platform}" }, arch: { value: "${arch}" } });`;

/** What Windows answers when the binary is there, but not the runtime that it needs. */
const NO_RUNTIME = `
  import Module from "node:module";
  const load = Module._load;
  Module._load = (name, ...rest) =>
    name.startsWith("@libsql/") ? process.dlopen({ exports: {} }, "./absent.node") : load(name, ...rest);`;

const serve = (env) =>
  beetle(['serve', '--host', '127.0.0.1', '--port', '0', '--data', folder()], { env });

test.each([
  ['Windows on ARM', posingAs('win32', 'arm64'), 'the x64 build of Node.js'],
  ['Windows without its runtime', NO_RUNTIME + posingAs('win32', 'x64'), 'Visual C++ runtime'],
  ['an install without the binary', posingAs('win32', 'x64'), 'without --omit=optional'],
])('%s gets one line with the remedy', async (_, code, remedy) => {
  expectOneLine(await serve(before(code)), 1, remedy);
});

const NO_BINARIES = { NODE_OPTIONS: `${LIBSQL_ONLY} --no-addons` };

test('a backup without libsql gets one line too', async () => {
  const { data } = await running();
  const result = await beetle(['backup', '--data', data, join(folder(), 'copy.db')], {
    env: NO_BINARIES,
  });
  expectOneLine(result, 1, 'beetle: Cannot load libsql');
});

test('a node that keeps its games in Redis needs no libsql', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const { base } = await running({ flags: ['--redis', redis.url], env: NO_BINARIES });
  expect((await soloGame(base)).player.view.state.phase).toBe('playing');
});
