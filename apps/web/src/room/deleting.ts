import type { RefusalReason } from '@beetle/protocol';
import { askRoom } from '../transport/rooms.ts';
import { unlistRoom } from './known-rooms.ts';
import { forgetToken, tokenFor } from './tokens.ts';

/** Deletes a room for good, and forgets it. Resolves to the refusal, if there is one. */
export async function deleteRoom(code: string): Promise<RefusalReason | null> {
  const answer = await askRoom(code, (rooms, its) => rooms.delete(its, tokenFor(code)));
  if (!answer.ok && answer.code !== 'no-room') return answer;
  unlistRoom(code);
  forgetToken(code);
  return null;
}
