import { type Connection, randomKey, type View } from '@beetle/client';
import type { Holdings } from '@beetle/engine';
import { wayBack as words } from '../../i18n/compiled/wayBack.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { amendEntry } from '../../platform/history.ts';
import { connect } from '../../transport/rooms.ts';
import type { RoomSession } from '../session.ts';
import { keepToken, tokenFor } from '../tokens.ts';

/** Whether a token has a seat, or one that it may get back. */
export const hasSeats = ({ seats, left, removed }: Holdings): boolean =>
  seats.length > 0 || Boolean(left?.length) || Boolean(removed);

/**
 * Makes this device a host by a host's saved token. A device with seats keeps its own token, which
 * holds them, and is given a share in the role. Resolves to what went wrong, if anything.
 */
export async function comeBackAsHost(room: RoomSession, token: string): Promise<string | null> {
  const saved = connect({ room: room.code, token });
  try {
    const { you, refusal } = await admitted(saved);
    if (refusal) return wordRefusal(refusal);
    if (!you.host) return words.notHost;
    if (token === tokenFor(room.code)) return null;
    return hasSeats(room.view.you) ? await shareRole(saved, room) : adopt(room.code, token);
  } finally {
    saved.close();
  }
}

/** The view once the server has let a connection in, or turned it away. */
const admitted = (connection: Connection): Promise<View> =>
  new Promise((resolve) => {
    connection.subscribe((view) => (view.state || view.refusal) && resolve(view));
  });

async function shareRole(host: Connection, room: RoomSession): Promise<string | null> {
  const { you } = room.view;
  if (you.host && !you.standIn) return null;
  const code = randomKey();
  const offered = await host.send({ type: 'offer', code, host: true });
  const outcome = offered.ok ? await room.send({ type: 'claim', code }) : offered;
  return outcome.ok ? null : wordRefusal(outcome);
}

/** A page connects with the token that it found on opening, so it must open again. */
function adopt(code: string, token: string): null {
  keepToken(code, token);
  amendEntry({ question: null });
  location.reload();
  return null;
}
