import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { connect } from '@beetle/client/testing';
import { startRedis } from '@beetle/server/testing/redis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { opener } from './support/opener.ts';
import { beetle } from './support/program.ts';
import { closing, folder, running, soloGame } from './support/running.ts';
import { PROGRAM, PROGRAM_ENV } from './support/server.ts';
import { inTerminal } from './support/terminal.ts';

const keyIn = (data) => readFileSync(join(data, 'control.key'), 'utf8').trim();
const modeOf = (path) => statSync(path).mode & 0o777;
const eventually = (check) => vi.waitFor(check, 30_000);

/** As the launcher does, with no port. */
function launch(data, browser) {
  const args = [PROGRAM, 'serve', '--open', '--host', '127.0.0.1', '--data', data];
  const env = { ...PROGRAM_ENV, BROWSER: browser.program };
  const child = spawn(process.execPath, args, { env, stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

test('the key is made once, is its owner’s alone, and stays out of piped output', async () => {
  const server = await running();
  const [key, path] = [keyIn(server.data), join(server.data, 'control.key')];
  expect([key.length, modeOf(path)]).toEqual([32, 0o600]);
  await server.restart(async () => chmodSync(path, 0o644));
  expect([keyIn(server.data), modeOf(path)]).toEqual([key, 0o600]);
  expect(server.output()).toContain(`${server.base}control\n  Its key is in:     ${path}`);
  expect(server.output()).not.toContain(key);

  await server.restart(async () => writeFileSync(path, '\n'));
  expect(keyIn(server.data)).toMatch(new RegExp(`^(?!${key})\\w{32}$`));
});

test('a key that is given is written nowhere', async () => {
  const { data } = await running({ env: { BEETLE_CONTROL_KEY: 'a-long-control-key' } });
  expect(existsSync(join(data, 'control.key'))).toBe(false);
  expect(readFileSync(join(data, 'server.json'), 'utf8')).not.toContain('a-long');
});

test('a terminal is shown the link with its key', async () => {
  const data = folder();
  const shown = inTerminal(['serve', '--host', '127.0.0.1', '--port', '0', '--data', data]);
  const { pid, url } = await eventually(() => JSON.parse(readFileSync(join(data, 'server.json'))));
  process.kill(pid, 'SIGTERM');
  expect((await shown).screen).toContain(`${url}control#key=${keyIn(data)}\n`);
});

test('two launches at once make one server, on another port if the usual one is busy', async () => {
  // If something else has the port already, it is just as busy.
  const squatter = createServer().on('error', () => {});
  closing(squatter.listen(3000, '127.0.0.1'));
  const [data, browser] = [folder(), opener(folder())];
  const both = [launch(data, browser), launch(data, browser)];
  expect(await Promise.race(both.map((child) => once(child, 'exit')))).toEqual([0, null]);
  await eventually(() => expect(browser.opened()).toHaveLength(2));
  const [first, second] = browser.opened();
  expect(second).toBe(first);
  expect(first).toMatch(/^http:\/\/127\.0\.0\.1:(?!3000)\d+\/control#key=\w{32}$/);
  expect((await fetch(new URL('healthz', first))).status).toBe(200);
  if (process.platform === 'linux') expect(first).not.toContain(keyIn(data));
});

test('a launch after a kill starts afresh', async () => {
  const server = await running();
  await server.kill();
  const browser = opener(folder());
  const child = launch(server.data, browser);
  await eventually(() => expect(browser.opened()).toHaveLength(1));
  expect(JSON.parse(readFileSync(join(server.data, 'server.json'))).pid).toBe(child.pid);
  const locks = readdirSync(server.data).filter((name) => name.startsWith('server-'));
  expect(locks).toEqual([`server-${child.pid}.lock`]);
});

test('a killed server’s process id and port, in a stranger’s hands, are not given the key', async () => {
  const server = await running();
  await server.kill();
  const asked = [];
  const stranger = createServer((request, response) => {
    asked.push(request.url);
    response.end('{"status":"ok"}');
  });
  await once(closing(stranger.listen(0, '127.0.0.1')), 'listening');
  const note = join(server.data, 'server.json');
  const lockOf = (pid) => join(server.data, `server-${pid}.lock`);
  copyFileSync(lockOf(JSON.parse(readFileSync(note)).pid), lockOf(process.pid));
  const url = `http://127.0.0.1:${stranger.address().port}/`;
  writeFileSync(note, JSON.stringify({ pid: process.pid, url }));
  const { code, stderr } = await beetle(['rooms', '--data', server.data]);
  expect([code, stderr, asked]).toEqual([1, expect.stringContaining('No server is running'), []]);
});

test('on Redis too there is a key, a second launch opens the first, and no folder is needed', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const flags = ['--redis', redis.url];
  const [{ data, base }, browser] = [await running({ flags }), opener(folder())];
  const again = ['serve', '--open', '--host', '127.0.0.1', '--data', data, ...flags];
  expect(await beetle(again, { env: { BROWSER: browser.program } })).toMatchObject({
    code: 0,
    stdout: `Beetle Drive is already running at ${base}\n`,
  });
  expect(keyIn(data)).toHaveLength(32);

  const homeless = await running({ flags: [...flags, '--data', join(browser.program, 'below')] });
  expect(homeless.output()).toMatch(/No control page: .*Set BEETLE_CONTROL_KEY/);
});

test.runIf(process.platform === 'linux')('with no BROWSER, the desktop chooses', async () => {
  const PATH = folder();
  const browser = opener(PATH, 'xdg-open');
  const { base } = await running({ flags: ['--open'], env: { PATH, BROWSER: '' } });
  await eventually(() => expect(browser.opened()[0]).toContain(`${base}control#key=`));
  const alone = await running({ flags: ['--open'], env: { PATH: folder(), BROWSER: '' } });
  await eventually(() => expect(alone.output()).toContain(`Go to ${alone.base}control\n`));
});

test('cloudflared is found beside Node', async () => {
  const beside = folder();
  copyFileSync(process.execPath, join(beside, 'node'));
  const tunnel = opener(beside, 'cloudflared');
  // A Node from a package manager may look for its libraries beside itself.
  const env = { PATH: folder(), LD_LIBRARY_PATH: join(process.execPath, '../../lib') };
  await running({ command: [join(beside, 'node'), PROGRAM], flags: ['--share'], env });
  await eventually(() => expect(tunnel.opened()[0]).toBe('tunnel'));
});

test('closing the window stops the server tidily, and loses nothing', async () => {
  const server = await running();
  const { address, player } = await soloGame(server.base);
  await player.send({ type: 'roll', seat: 1, game: 1, n: 0 });
  expect(await server.kill('SIGHUP')).toBe(0);
  expect(existsSync(join(server.data, 'server.json'))).toBe(false);
  await server.restart();
  expect(closing(await connect(address)).view.state.drawn).toBe(1);
});
