import { hostRoom } from '@beetle/client/testing';
import { roll, startedGame, wireTo } from '@beetle/client/testing/games';
import { LocalServer } from '@beetle/client/testing/local';
import { expect, test, vi } from 'vitest';
import { Allowances, BYTE_BURST, COMMAND_BURST } from './allowance.ts';

test('a seat has a burst, then twenty commands a second', () => {
  const { commands } = new Allowances();
  const taken = (key, seats, now) =>
    Array.from({ length: 1000 }, () => commands.take(key, 1 / seats, now)).filter(Boolean).length;
  expect([taken('a', 1, 0), taken('a', 1, 1000), taken('a', 1, 60_000)]).toEqual([80, 20, 80]);
  expect(taken('b', 3, 60_000)).toBe(240);
});

test('reconnecting refills nothing, even if the room has left memory', async () => {
  const server = new LocalServer({ uptime: () => 0 });
  const { address, tokens, host, ann, bob } = await startedGame(server);
  await Promise.all(Array.from({ length: COMMAND_BURST }, () => bob.ask(roll(2))));
  for (const wire of [host, ann, bob]) wire.close();
  await vi.waitFor(() => expect(server.rooms.live).toEqual([]));
  const back = await wireTo({ ...address, token: tokens[1] });
  expect((await back.ask(roll(2))).code).toBe('rate-limited');
});

test('a host who stores too fast is put off, while guests, rolls and the end go on', async () => {
  let uptime = 0;
  const server = new LocalServer({ uptime: () => uptime });
  const address = await hostRoom(server, { kind: 'drive', pace: 0 });
  const host = await wireTo(address);
  const order = Array.from({ length: 199 }, (_, index) => index + 1);
  for (let seats = 0; seats < order.length; seats += 50) {
    uptime += 10_000;
    const names = order.slice(seats, seats + 50);
    await Promise.all(names.map((n) => host.ask({ type: 'join', name: `P${n}` })));
  }
  uptime += 10_000;
  const { bytes } = server.rooms.live[0].ledger;
  const answers = await Promise.all(
    Array.from({ length: 400 }, () => host.ask({ type: 'reorder', order })),
  );
  expect(answers.at(-1)).toMatchObject({ code: 'rate-limited', retry: true });
  expect(server.rooms.live[0].ledger.bytes - bytes).toBeLessThan(BYTE_BURST * 1.1);

  const guest = await wireTo({ ...address, token: 'g'.repeat(21) });
  expect((await guest.ask({ type: 'join', name: 'Guest' })).events).toHaveLength(1);
  expect((await host.ask({ type: 'start' })).code).toBe('rate-limited');
  uptime += 30;
  expect((await host.ask({ type: 'start' })).events).toHaveLength(1);
  while ((await host.ask({ type: 'lock', locked: true })).events);
  expect((await host.ask(roll(1))).events).toMatchObject([{ type: 'rolled' }]);
  expect((await host.ask({ type: 'end' })).events.at(-1).type).toBe('ended');
});
