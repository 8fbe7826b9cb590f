import { connect, hostRoom, must, until } from '@beetle/client/testing';
import { expect, test } from 'vitest';
import { closing, serve } from '../testing/server.ts';

test('a stand-in is told so, and cannot delete the room, even once it is read afresh', async () => {
  const first = await serve({ takeOverAfter: 0 });
  const address = await hostRoom(first.base);
  const token = 'a-guest-token-of-ample-length';
  const guest = closing(await connect({ ...address, token }));
  await must(guest, { type: 'join', name: 'Ann' });
  await must(guest, { type: 'take-over' });
  const { you } = await until(guest, (view) => view.you.host);
  expect(you).toEqual({ seats: [1], host: true, standIn: true });
  const deleting = (base, by) =>
    fetch(`${base}api/rooms/${address.room}/delete`, {
      method: 'POST',
      body: JSON.stringify({ token: by }),
    });
  const second = await serve({ store: first.store });
  for (const { base } of [first, second]) {
    const refused = await deleting(base, token);
    expect([refused.status, (await refused.json()).code]).toEqual([403, 'not-host']);
  }
  expect((await deleting(first.base, address.token)).status).toBe(200);
});
