import { expect, test } from 'vitest';
import { randomKey } from './room-service.ts';
import { closing, wireTo } from './testing/games.ts';
import { connect, hostRoom, must, until } from './testing/index.ts';
import { LocalServer } from './testing/local.ts';

/** Its commit is of version 2. */
const TOGETHER = { type: 'configure', together: true };

/** A table whose host holds two seats. */
async function tableOfTwo() {
  const server = new LocalServer();
  const address = await hostRoom(server, { kind: 'table' });
  const host = closing(await connect(address));
  for (const name of ['Ann', 'Bob']) await must(host, { type: 'join', name });
  return { server, address, host };
}

/** Each message but presence, and each commit by itself, with its `seq`. */
const heardBy = ({ messages }) =>
  messages
    .filter(({ name }) => name !== 'presence')
    .flatMap(({ name, payload }) => [payload].flat().map(({ seq = '' }) => `${name} ${seq}`.trim()))
    .join(', ');

const PLAIN = 'snapshot 3, you, commits 4, commits 5, commits 6';
const REFRESHED = 'snapshot 3, you, commits 4, commits 5, snapshot 5, you, commits 6';

test.each([
  [{}, REFRESHED],
  [{ watch: true }, REFRESHED],
  [{ reads: 1 }, REFRESHED],
  [{ reads: 'all' }, REFRESHED],
  [{ reads: 2 }, PLAIN],
  [{ reads: 3, token: undefined }, PLAIN],
])('around a commit of version 2, a client with %j hears %s', async (handshake, expected) => {
  const { server, address, host } = await tableOfTwo();
  const wire = await wireTo({ ...address, ...handshake });
  await must(host, { type: 'lock', locked: true });
  await must(host, TOGETHER);
  await must(host, { type: 'lock', locked: false });
  await wire.until(() => wire.commits.length === 3);
  expect(heardBy(wire)).toBe(expected);
  expect(wire.all('you').at(-1)).toEqual(wire.all('you')[0]);
  expect(wire.commits).toEqual(
    (await server.service.transcript(address.room, { after: 3 })).value.commits,
  );
});

test('a snapshot has a version once the log is past 1', async () => {
  const { address, host } = await tableOfTwo();
  const wire = await wireTo(address);
  await must(host, TOGETHER);
  const fresh = await wire.first('snapshot', ({ seq }) => seq === 4);
  expect(wire.all('snapshot')[0]).not.toHaveProperty('v');
  expect(fresh).toMatchObject({ v: 2, state: host.view.state });
});

test('a client is outdated once the room holds more than it reads, whenever it came', async () => {
  const { address, host } = await tableOfTwo();
  const early = closing(await connect({ ...address, reads: 1 }));
  expect(early.view.outdated).toBe(false);
  await must(host, TOGETHER);
  await until(early, ({ outdated }) => outdated);
  await must(early, { type: 'lock', locked: true });
  const late = closing(await connect({ ...address, token: randomKey(), reads: 1 }));
  const current = closing(await connect(address));
  expect([early, late, current].map(({ view }) => view.outdated)).toEqual([true, true, false]);
});

test('a snapshot on an open link does not send a waiting command again', async () => {
  const { server, address, host } = await tableOfTwo();
  const older = closing(await connect({ ...address, reads: 1 }));
  const { toRoom } = server.links.at(-1);
  toRoom.hold();
  const locking = older.send({ type: 'lock', locked: true });
  await must(host, TOGETHER);
  await until(older, ({ outdated }) => outdated);
  expect(toRoom.waiting).toEqual(['lock']);
  toRoom.release();
  expect(await locking).toEqual({ ok: true });
});
