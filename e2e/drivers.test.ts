import { join } from 'node:path';
import { httpRooms } from '@beetle/client';
import { expect, test } from 'vitest';
import { HAS_SQLITE, LIBSQL_ONLY } from './support/drivers.ts';
import { beetle, expectOneLine } from './support/program.ts';
import { folder, running, soloGame } from './support/running.ts';

/** With no addons, libsql cannot stand in. */
const DRIVERS = {
  'node:sqlite': { NODE_OPTIONS: '--no-addons' },
  libsql: { NODE_OPTIONS: LIBSQL_ONLY },
};

async function playedOn({ base }) {
  const { address, player } = await soloGame(base);
  player.close();
  return [address.room, (await httpRooms(base).transcript(address.room)).value];
}

async function expectWhole({ base }, rooms) {
  for (const [room, transcript] of rooms) {
    expect(transcript.commits).toHaveLength(3);
    expect((await httpRooms(base).transcript(room)).value).toEqual(transcript);
  }
}

// Where Node has only one of the two, `npm run test:drivers` runs these.
for (const [from, to] of HAS_SQLITE ? [Object.keys(DRIVERS), Object.keys(DRIVERS).reverse()] : []) {
  test(`${to} respects the lock of ${from}, backs up its folder, and opens it after a kill`, async () => {
    const [env, copy] = [DRIVERS[to], folder()];
    const first = await running({ env: DRIVERS[from] });
    const { data } = first;
    const rooms = [await playedOn(first)];
    const serve = ['serve', '--host', '127.0.0.1', '--port', '0', '--data', data];
    expectOneLine(await beetle(serve, { env }), 1, 'already using');
    const backup = await beetle(['backup', '--data', data, join(copy, 'beetle.db')], { env });
    expect(backup).toMatchObject({ stdout: expect.stringContaining('Saved 1 room'), stderr: '' });
    await expectWhole(await running({ data: copy, env: DRIVERS[from] }), rooms);

    await first.kill();
    const second = await running({ data, env });
    rooms.push(await playedOn(second));
    await expectWhole(second, rooms);
    expect(await second.kill('SIGTERM')).toBe(0);
    await expectWhole(await running({ data, env: DRIVERS[from] }), rooms);
    expect(first.output() + second.output()).not.toMatch(/warning/i);
  });
}

test('a server says nothing of experiments, and stops in good order', async () => {
  const server = await running();
  await playedOn(server);
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(server.output()).not.toMatch(/warning|experimental/i);
});
