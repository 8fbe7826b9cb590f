import { once } from 'node:events';
import { createServer } from 'node:net';
import { host, join, play, seat } from '../support/actions.ts';
import { button, offlineBanner, rollButton } from '../support/locators.ts';
import { expect, test } from './fixtures.ts';

const ANY_PORT = ['--port', '0'];
/** With this seed, the first of two players wins on this turn. */
const [SEED, TURNS] = ['796', 15];

test('a game is won through a kill and a restart, and a newer download finds it', async ({
  computer,
  folder,
  start,
  device,
}) => {
  const first = start(folder, ANY_PORT);
  const { origin, port } = await first.opened();
  const ann = await device();
  const room = await host(ann, `${origin}/`, { seed: SEED });
  await join(ann, 'Ann');
  const players = [ann, ...(await seat(device, room, ['Bob']))];
  await button(ann, 'Start').click();
  await play(players, 0, 5);
  await expect(rollButton(players[1])).toBeEnabled();

  await first.kill();
  for (const page of players) await expect(offlineBanner(page)).toBeVisible();
  const second = start(folder, ['--port', port]);
  await second.opened();
  await play(players, 5, TURNS * 2 - 1);
  for (const page of players) {
    await expect(page.getByText('Ann wins')).toBeVisible();
    await expect(page.getByText(`in ${TURNS} turns`)).toBeVisible();
  }

  await second.kill();
  await start(computer.unpack('Newer'), ['--port', port]).opened();
  await ann.reload();
  await expect(ann.getByText('Ann wins')).toBeVisible();
});

test('a second double-click opens the game that is running', async ({ folder, start }) => {
  const link = await start(folder, ANY_PORT).opened();
  const second = start(folder, ANY_PORT);
  expect(await second.opened()).toEqual(link);
  expect(await second.ended).toBe(0);
  expect((await fetch(new URL('healthz', link))).status).toBe(200);
});

test('a busy port gets another', async ({ folder, start }) => {
  // If another program has the port, that is as good.
  const squatter = createServer().listen(3000, '127.0.0.1').unref();
  await once(squatter, 'listening').catch((error) => expect(error.code).toBe('EADDRINUSE'));
  try {
    const link = await start(folder, []).opened();
    expect(link.port).not.toBe('3000');
    expect((await fetch(new URL('healthz', link))).status).toBe(200);
  } finally {
    squatter.close();
  }
});
