import { expect, test } from 'vitest';
import { Outbox } from './outbox.ts';

test('a command that is too large in bytes is refused without being sent', async () => {
  const sent = [];
  const outbox = new Outbox((message) => sent.push(message));
  const outcome = await outbox.add({ type: 'join', name: '李'.repeat(3000) });
  outbox.resend();
  expect([outcome.code, sent]).toEqual(['too-large', []]);
});
